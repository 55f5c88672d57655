use super::refusal::TOWER_IS_DUE;
use super::{Action, Cards, Kingdom, Phase, Table, View, least_wasteful_payment, narration};
use crate::chess::notation::{Choices, read_move};
use crate::chess::{Position, Role, square_list};
use crate::referee::{
    Actor, Audience, Error, Fact, Outcome, RepetitionKey, Rules, Seat, Story, Tags, Weight, fact,
    facts_by_color,
};

impl Rules for Kingdom {
    const ID: &'static str = "kingdom";

    type Action = Action;
    type Table = Table;
    type View = View;

    fn start(tags: &Tags) -> Result<Self, Error> {
        Ok(Self::new(tags.choice("Hands", &["secret", "open"])? == 1))
    }

    fn table(&self) -> Table {
        self.table
    }

    fn view(&self, seat: Seat) -> View {
        let color = seat.color().expect("only White and Black play this game");
        View {
            table: self.table,
            color,
            hand: self.hands[color],
            fresh: self.fresh & self.hands[color],
        }
    }

    fn chances(&self) -> Vec<(Action, Weight)> {
        match self.table.drawer {
            Some(_) => self.deck().iter().map(|card| (Action::Card(card), 1)).collect(),
            None => (1..=6).map(|face| (Action::Roll(face), 1)).collect(),
        }
    }

    fn chance_stream(&self) -> u8 {
        (self.table.phase == Phase::Rolling).into()
    }

    fn read(&self, token: &str) -> Result<Action, String> {
        let table = &self.table;
        Action::read_keyword(token).unwrap_or_else(|| {
            if table.phase == Phase::Towers {
                return Err(TOWER_IS_DUE.into());
            }
            let mut ordinary = Vec::new();
            for offer in table.unchecked_offers(table.means(Cards::NONE)) {
                if let Action::Move(mv) = offer {
                    ordinary.push(mv);
                }
            }
            let choices =
                Choices { board: &table.position.board, ordinary: &ordinary, unusual: &[] };
            read_move(token, &choices).map(Action::Move)
        })
    }

    fn apply(&mut self, action: Action, story: &mut Story) {
        let before = self.table;
        let report = self.make(action);
        narration::tell(&before, action, report, &self.table, story);
    }

    fn ending(&self, occurrences: u32) -> Option<Outcome> {
        let table = &self.table;
        self.immobility_ending().or_else(|| {
            Outcome::automatic_draw(occurrences, table.quiet_turns)
                .filter(|_| table.is_start_of_turn())
        })
    }

    fn actor(table: &Table) -> Actor {
        table.actor()
    }

    fn offered(view: &View) -> Vec<Action> {
        view.offered()
    }

    fn candidates(table: &Table) -> Vec<Action> {
        table.unchecked_offers(table.means(Cards::ALL))
    }

    fn complete(view: &View, offer: Action) -> Action {
        match offer {
            Action::Raise { role, square, payment } => {
                let payment = least_wasteful_payment(view.usable(), role).unwrap_or(payment);
                Action::Raise { role, square, payment }
            }
            _ => offer,
        }
    }

    fn judge(view: &View, action: Action) -> Result<(), String> {
        view.judge(action)
    }

    fn audience(table: &Table, _action: Action) -> Audience {
        narration::audience_of_draw(table)
    }

    fn repetition_key(table: &Table) -> Option<RepetitionKey> {
        let words =
            table.position.repetition_words(table.position.board.men(table.player(), Role::Pawn));
        table.is_start_of_turn().then_some(RepetitionKey(words, [table.card_events.into(), 0]))
    }

    fn position(table: &Table) -> &Position {
        &table.position
    }

    fn facts(table: &Table) -> Vec<Fact> {
        let mut facts = facts_by_color(&[
            ("towers", &|color| square_list(table.towers[color])),
            ("cards", &|color| table.hand_sizes[color].to_string()),
        ]);
        facts.extend([
            fact("deck", table.deck_size().to_string()),
            fact("discards", table.discards.to_string()),
        ]);
        if let Some(hands) = table.open_hands {
            facts.extend(facts_by_color(&[("hand", &|color| hands[color].to_string())]));
        }
        facts
    }

    fn secrets(view: &View) -> Vec<Fact> {
        vec![fact("hand", view.hand.to_string())]
    }
}
