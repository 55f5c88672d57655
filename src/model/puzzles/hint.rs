//! A hint in two steps: where to look, and then what to do.

use crate::catalog::Action;
use crate::chess::Square;
use crate::kingdom;
use crate::model::games::GameKind;
use crate::model::presenter::{Moment, Viewpoint};
use crate::model::review::marks;
use crate::puzzle::Theme;
use crate::referee::{Mark, MarkColor, Referee, Seat, listed};

const COLOR: MarkColor = MarkColor::Blue;

pub struct Hint {
    /// An action that works.
    key: Action,
    told: Told,
}

#[derive(Clone, Copy, PartialEq)]
enum Told {
    Nothing,
    Nudge,
    Key,
}

impl Hint {
    pub fn new(key: Action) -> Self {
        Self { key, told: Told::Nothing }
    }

    pub fn has_more(&self) -> bool {
        self.told != Told::Key
    }

    pub fn tell_more(&mut self) {
        self.told = if self.told == Told::Nothing { Told::Nudge } else { Told::Key };
    }

    /// Where the man stands that the key moves.
    fn origin(&self) -> Option<Square> {
        Some(self.key.chess_move()?.from)
    }

    pub fn marks(&self, game: &Referee) -> Vec<Mark> {
        let ring = |square| Mark::ring(square, COLOR);
        match self.told {
            Told::Nothing => Vec::new(),
            Told::Nudge => Vec::from_iter(self.origin().map(ring)),
            Told::Key => marks::of_action(game, game.plies(), self.key, COLOR),
        }
    }

    pub fn words(&self, game: &Referee, solver: Seat, theme: Option<&Theme>) -> Option<String> {
        let idea = theme.map(|theme| format!("{} ", theme.about)).unwrap_or_default();
        match (self.told, self.origin()) {
            (Told::Nothing, _) => None,
            (Told::Nudge, Some(square)) => Some(format!("{idea}Look at the man on {square}.")),
            (Told::Nudge, None) if matches!(self.key, Action::Kingdom(_)) => {
                Some(format!("{idea}Open your cards, and see what they can do."))
            }
            (Told::Nudge, None) => Some(format!("{idea}What you need now is not a move.")),
            (Told::Key, _) => Some(format!("Hint: {}.", self.advice(game, solver))),
        }
    }

    fn advice(&self, game: &Referee, solver: Seat) -> String {
        let moment = Moment::still(game, game.plies(), Viewpoint::of(solver));
        let advice = GameKind::of(game).presenter().how_to_make(&moment, self.key);
        match self.key {
            // The rest of the solution may need the cards that are left.
            Action::Kingdom(kingdom::Action::Raise { payment, .. }) => {
                let cards = listed(payment.iter().map(kingdom::Card::name), "and");
                format!("{advice}, paying with {cards}")
            }
            _ => advice,
        }
    }
}
