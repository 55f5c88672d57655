//! The two tags that say what is real in a game of Hell. [`tabletop`](super::tabletop) plays such a game.

use super::games::GameKind;
use super::presenter::{Chosen, OptionField};
use crate::referee::{Error, OptionMenu, Referee, Tags};
use crate::store::Address;

const DICE: OptionMenu<Dice, 3> = OptionMenu::new(
    "Dice",
    "Who rolls",
    [
        (Dice::App, "app", "The app"),
        (Dice::Real, "real", "We do"),
        (Dice::AllReal, "all-real", "We do, the lair too"),
    ],
);
const MEN: OptionMenu<bool, 2> = OptionMenu::new(
    "Men",
    "We play",
    [(false, "screen", "On the screen"), (true, "wooden", "On a wooden board")],
);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Dice {
    #[default]
    App,
    /// For the Adversary's turns.
    Real,
    /// For the lair too.
    AllReal,
}

/// What is real in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tabletop {
    pub dice: Dice,
    pub is_wooden: bool,
}

impl Tabletop {
    /// A record may use either tag for a purpose of its own, so an unknown value means nothing.
    pub fn of(game: &Referee) -> Self {
        if GameKind::of(game) != GameKind::Hell {
            return Self::default();
        }
        Self {
            dice: DICE.read(game.tags()).unwrap_or_default(),
            is_wooden: MEN.read(game.tags()).unwrap_or_default(),
        }
    }

    pub fn has_real_dice(self) -> bool {
        self.dice != Dice::App
    }

    pub fn has_anything_real(self) -> bool {
        self != Self::default()
    }
}

/// Copies the two tags, as for a rematch.
pub(super) fn carry_over<'a>(value_of: &dyn Fn(&str) -> Option<&'a str>, tags: &mut Tags) {
    for tag in [DICE.spec().tag, MEN.spec().tag] {
        if let Some(value) = value_of(tag) {
            tags.set(tag, value);
        }
    }
}

/// The options that `address` names for a new game, and what is to be real in it.
pub(super) fn choices_in(kind: GameKind, address: &Address) -> Result<Tags, Error> {
    let mut tags = kind.options_in(address);
    if kind == GameKind::Hell {
        carry_over(&|tag| address.get(tag), &mut tags);
    }
    DICE.read(&tags)?;
    MEN.read(&tags)?;
    Ok(tags)
}

/// Its part of the set-up page.
pub(super) fn fields(kind: GameKind, tags: &Tags) -> Vec<OptionField> {
    let choice = |spec| OptionField::Segments(Chosen::of(spec, tags));
    let folded = || OptionField::Folded {
        summary: "Real dice, or a wooden board".into(),
        fields: vec![choice(DICE.spec()), choice(MEN.spec())],
    };
    Vec::from_iter((kind == GameKind::Hell).then(folded))
}
