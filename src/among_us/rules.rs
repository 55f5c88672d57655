use super::{Action, AmongUs, MoveKind, Table, View, narration};
use crate::chess::notation::{Choices, read_move};
use crate::chess::{BitBoard, Color, Position, Role, square_list};
use crate::referee::{
    Actor, Audience, Error, Fact, Outcome, RepetitionKey, Rules, Seat, Story, Tags, fact,
    facts_by_color,
};

impl Rules for AmongUs {
    const ID: &'static str = "among-us";

    type Action = Action;
    type Table = Table;
    type View = View;

    fn start(_tags: &Tags) -> Result<Self, Error> {
        Ok(Self::START)
    }

    fn table(&self) -> Table {
        self.table
    }

    fn view(&self, seat: Seat) -> View {
        let color = seat.color().expect("only White and Black play this game");
        View { table: self.table, color, imposters: self.imposters[color] }
    }

    fn read(&self, token: &str) -> Result<Action, String> {
        let table = &self.table;
        Action::read_keyword(token).unwrap_or_else(|| {
            if table.is_picking {
                return Err(table.pick_is_due());
            }
            // Every enemy pawn counts as an imposter, so that a token's meaning depends on no secret.
            let (mut ordinary, mut unusual) = (Vec::new(), Vec::new());
            table.for_each_move(BitBoard::FULL, |mv| match table.kind_of(mv) {
                MoveKind::Ordinary => ordinary.push(mv),
                _ => unusual.push(mv),
            });
            let choices =
                Choices { board: &table.position.board, ordinary: &ordinary, unusual: &unusual };
            read_move(token, &choices).map(Action::Move)
        })
    }

    fn apply(&mut self, action: Action, story: &mut Story) {
        let before = self.table;
        let report = self.make(action);
        narration::tell(&before, action, report, self, story);
    }

    fn ending(&self, occurrences: u32) -> Option<Outcome> {
        self.sudden_ending()
            .or_else(|| self.immobility_ending())
            .or_else(|| Outcome::automatic_draw(occurrences, self.table.quiet_actions))
    }

    fn actor(table: &Table) -> Actor {
        Actor::of(table.turn())
    }

    fn offered(view: &View) -> Vec<Action> {
        view.offered()
    }

    fn candidates(table: &Table) -> Vec<Action> {
        table.offers(BitBoard::FULL)
    }

    fn judge(view: &View, action: Action) -> Result<(), String> {
        if view.offered().contains(&action) { Ok(()) } else { Err(view.why_not(action)) }
    }

    fn audience(table: &Table, action: Action) -> Audience {
        match action {
            Action::Pick(_) => Audience::Only(Seat::of(table.turn())),
            _ => Audience::Everyone,
        }
    }

    fn repetition_key(table: &Table) -> Option<RepetitionKey> {
        let next = table.turn();
        let takers = if table.active[next] {
            table.position.board.role(Role::Pawn)
        } else {
            table.pawns(next)
        };
        let rights = [table.active.0, table.may_kick.0];
        let rights =
            rights.as_flattened().iter().fold(0, |bits, &right| bits << 1 | u64::from(right));
        let revealed = table.revealed[Color::White] | table.revealed[Color::Black];
        (!table.is_picking)
            .then(|| RepetitionKey(table.position.repetition_words(takers), [revealed.0, rights]))
    }

    fn position(table: &Table) -> &Position {
        &table.position
    }

    fn announced_check(table: &Table) -> Option<bool> {
        Some(table.check)
    }

    fn facts(table: &Table) -> Vec<Fact> {
        facts_by_color(&[
            ("active", &|color| table.active[color].to_string()),
            ("may-kick", &|color| table.may_kick[color].to_string()),
            ("revealed", &|color| square_list(table.revealed[color])),
        ])
    }

    fn secrets(view: &View) -> Vec<Fact> {
        vec![fact("imposters", square_list(view.live_imposters()))]
    }
}
