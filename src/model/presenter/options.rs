//! A game's part of the set-up page, as plain data.

use crate::chess::{BitBoard, Square, square_list};
use crate::model::scene::{Diagram, LiveBoard};
use crate::referee::{OptionSpec, Tags};

/// Tags to set. `None` leaves one at its default.
pub type OptionChanges = Vec<(&'static str, Option<String>)>;

pub fn change_options(options: &mut Tags, changes: OptionChanges) {
    for (tag, value) in changes {
        match value {
            Some(value) => options.set(tag, &value),
            None => options.remove(tag),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum OptionField {
    /// A few short values side by side.
    Segments(Chosen),
    Menu(Chosen),
    Presets(Vec<PresetCard>),
    Diagram {
        caption: &'static str,
        diagram: Diagram,
        spoken: String,
    },
    Squares(SquarePicker),
    /// It keeps its place while it has nothing to say.
    Warning(Option<&'static str>),
    SideBySide(Vec<Self>),
    Folded {
        summary: String,
        fields: Vec<Self>,
    },
}

/// An option and its present value.
#[derive(Clone, Debug, PartialEq)]
pub struct Chosen {
    pub spec: OptionSpec,
    pub value: &'static str,
}

impl Chosen {
    pub fn of(spec: OptionSpec, tags: &Tags) -> Self {
        let given = spec.values.iter().find(|value| Some(value.id) == tags.get(spec.tag));
        Self { spec, value: given.unwrap_or(&spec.values[0]).id }
    }

    pub fn change_to(&self, value: &str) -> OptionChanges {
        vec![(self.spec.tag, (value != self.spec.values[0].id).then(|| value.into()))]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PresetCard {
    pub name: String,
    pub blurb: String,
    pub record: String,
    pub is_chosen: bool,
    pub changes: OptionChanges,
}

/// A board on which each tap adds a square to an option, or takes it away.
#[derive(Clone, Debug, PartialEq)]
pub struct SquarePicker {
    pub caption: &'static str,
    pub board: LiveBoard,
    pub tag: &'static str,
    pub chosen: BitBoard,
    pub choosable: BitBoard,
}

impl SquarePicker {
    pub fn toggle(&self, square: Square) -> Option<OptionChanges> {
        let chosen = self.chosen ^ square.bitboard();
        let value = (!chosen.is_empty()).then(|| square_list(chosen));
        self.choosable.has(square).then(|| vec![(self.tag, value)])
    }
}
