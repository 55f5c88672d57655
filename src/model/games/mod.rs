//! The list of games, each with a folder of its own.

pub(super) mod among_us;
pub(super) mod hell;
pub(super) mod kingdom;

use super::control::{Control, Icon};
use super::presenter::{About, Intent, Moment, Presenter, Viewpoint};
use super::scene::Diagram;
use crate::catalog::{self, Action};
use crate::chess::Color;
use crate::referee::{Error, Record, Referee, Seat, Tags, excerpt};
use crate::store::Address;
pub use kingdom::face as card_face;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameKind {
    AmongUs,
    Hell,
    Kingdom,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "There is no game called \"{}\". The games are {}.",
    excerpt(.0),
    GameKind::ALL.map(GameKind::id).join(", ")
)]
pub struct UnknownGame(String);

impl GameKind {
    pub const ALL: [Self; 3] = [Self::AmongUs, Self::Hell, Self::Kingdom];

    pub fn presenter(self) -> &'static dyn Presenter {
        match self {
            Self::AmongUs => &among_us::AmongUsPresenter,
            Self::Hell => &hell::HellPresenter,
            Self::Kingdom => &kingdom::KingdomPresenter,
        }
    }

    pub fn about(self) -> &'static About {
        self.presenter().about()
    }

    /// The value of its `Game` tag.
    pub fn id(self) -> &'static str {
        self.about().variant.id
    }

    pub fn from_id(id: &str) -> Result<Self, UnknownGame> {
        let found = Self::ALL.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(id));
        found.ok_or_else(|| UnknownGame(id.into()))
    }

    pub fn of(game: &Referee) -> Self {
        Self::from_id(game.variant().id).expect("every game of the engine has a presenter")
    }

    pub fn lesson_address(self, number: usize) -> Address {
        Address::default().with("learn", self.id()).with("lesson", &number.to_string())
    }

    /// The options that an address names.
    pub fn options_in(self, address: &Address) -> Tags {
        let mut options = Tags::default();
        for spec in self.about().variant.options {
            if let Some(value) = address.get(spec.tag) {
                options.set(spec.tag, value);
            }
        }
        options
    }

    /// A new game with these options and names.
    pub fn start(self, tags: &Tags) -> Result<Referee, Error> {
        let mut record = Record::default();
        record.tags.set("Game", self.id());
        for (name, value) in tags.iter() {
            record.tags.set(name, value);
        }
        catalog::open(record)
    }
}

/// `game` after `ply` actions, with White at the bottom.
pub fn diagram(game: &Referee, ply: usize, viewpoint: Viewpoint) -> Diagram {
    let presenter = GameKind::of(game).presenter();
    let scene = presenter.scene(&Moment::still(game, ply, viewpoint));
    Diagram { scene, bottom: Color::White, colors: presenter.about().colors }
}

fn confirm_stalemate(claimant: Color, claim: Action) -> Intent {
    let yes = Control::new("Claim the draw", Intent::Play(claim)).icon(Icon::Equal).primary();
    let text = "The game ends at once, as a draw.";
    Intent::confirm(Some(Seat::of(claimant)), "Claim stalemate?", text, yes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_of_the_engine_has_a_presenter() {
        assert_eq!(GameKind::ALL.map(GameKind::id), catalog::VARIANTS.map(|it| it.id));
    }

    #[test]
    fn every_lesson_plays_through() {
        for kind in GameKind::ALL {
            assert!((5..=8).contains(&kind.about().lessons.len()), "{kind:?}");
            for lesson in kind.about().lessons {
                let played = lesson.game(kind.id(), lesson.beats.len());
                assert_eq!(played.err(), None, "{}", lesson.title);
            }
        }
    }
}
