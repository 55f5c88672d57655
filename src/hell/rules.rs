use super::{Action, Options, Phase, Table, narration};
use crate::chess::notation::{Choices, read_move};
use crate::chess::{Color, Move, Position, Role, Square, fen};
use crate::referee::{
    Actor, Audience, Error, Fact, Outcome, Rules, Seat, Story, Tags, Weight, fact,
};

/// The whole truth: the table, and the lair that nobody knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hell {
    table: Table,
    lair: Option<Square>,
}

impl Hell {
    /// A world that fits `table`, in which the Adversary lies under `lair`.
    pub fn imagine(table: &Table, lair: Option<Square>) -> Self {
        Self { table: *table, lair }
    }

    pub fn lair(&self) -> Option<Square> {
        self.lair
    }
}

impl Rules for Hell {
    const ID: &'static str = "hell";
    const IS_DUEL: bool = false;

    type Action = Action;
    type Table = Table;
    /// No seat has a secret of its own.
    type View = Table;

    fn start(tags: &Tags) -> Result<Self, Error> {
        Ok(Self { table: Table::new(Options::from_tags(tags)?), lair: None })
    }

    fn table(&self) -> Table {
        self.table
    }

    fn view(&self, _seat: Seat) -> Table {
        self.table
    }

    fn chances(&self) -> Vec<(Action, Weight)> {
        self.table.chances()
    }

    fn chance_stream(&self) -> u8 {
        match self.table.phase {
            Phase::Hiding => 0,
            Phase::Rolling => 1,
            _ => 2,
        }
    }

    fn read(&self, token: &str) -> Result<Action, String> {
        let table = &self.table;
        Action::read_keyword(token).unwrap_or_else(|| {
            let is_back_step = |mv: Move| {
                table.men().role(Role::Pawn).has(mv.from)
                    && (mv.to < mv.from) == (table.position.turn == Color::White)
            };
            let (mut ordinary, mut unusual) = (Vec::new(), Vec::new());
            if table.phase == Phase::Players {
                table.for_each_player_move(|mv| {
                    if is_back_step(mv) || table.men().occupied().has(mv.to) {
                        unusual.push(mv)
                    } else {
                        ordinary.push(mv)
                    }
                });
            }
            // Taking a man is as ordinary as any capture once the token says that it captures.
            if token.contains(['x', 'X']) {
                ordinary.append(&mut unusual);
            }
            let choices = Choices { board: table.men(), ordinary: &ordinary, unusual: &unusual };
            read_move(token, &choices).map(Action::Move)
        })
    }

    fn apply(&mut self, action: Action, story: &mut Story) {
        if let Action::Lair(square) = action {
            self.lair = Some(square);
        }
        let before = self.table;
        let report = self.table.make(action, self.lair);
        narration::tell(&before, action, report, &self.table, story);
    }

    fn ending(&self, _occurrences: u32) -> Option<Outcome> {
        self.table.outcome()
    }

    fn actor(table: &Table) -> Actor {
        table.actor()
    }

    fn seats(table: &Table) -> &'static [Seat] {
        if table.options.converts { &Seat::ALL } else { &[Seat::White, Seat::Black] }
    }

    fn offered(view: &Table) -> Vec<Action> {
        view.offers()
    }

    fn candidates(table: &Table) -> Vec<Action> {
        table.offers()
    }

    fn judge(view: &Table, action: Action) -> Result<(), String> {
        if view.offers().contains(&action) { Ok(()) } else { Err(view.why_not(action)) }
    }

    fn audience(_table: &Table, action: Action) -> Audience {
        if matches!(action, Action::Lair(_)) { Audience::Nobody } else { Audience::Everyone }
    }

    fn position(table: &Table) -> &Position {
        &table.position
    }

    fn placement(table: &Table) -> String {
        fen::placement_with(&|square| {
            let man = table.men().at(square).map(|man| man.letter().to_string());
            man.or_else(|| table.converts.at(square).map(|man| format!("+{}", man.letter())))
                .or_else(|| table.stones.has(square).then(|| "*".into()))
                .or_else(|| (table.adversary == Some(square)).then(|| "A".into()))
        })
    }

    fn facts(table: &Table) -> Vec<Fact> {
        let lair = table.lair.map(|square| square.to_string()).unwrap_or_default();
        vec![fact("lair", lair), fact("digging", table.is_digging.to_string())]
    }

    fn secrets(_view: &Table) -> Vec<Fact> {
        Vec::new()
    }
}
