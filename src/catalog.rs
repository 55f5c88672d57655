//! The list of games. Nothing else outside a game's own folder names one.

use crate::among_us::AmongUs;
use crate::hell::Hell;
use crate::kingdom::Kingdom;
use crate::referee::{Error, Record, Referee, Variant, excerpt};

pub const VARIANTS: [Variant; 3] =
    [Variant::of::<AmongUs>(), Variant::of::<Hell>(), Variant::of::<Kingdom>()];

/// Replays a record under the rules that its `Game` tag names.
pub fn open(record: Record) -> Result<Referee, Error> {
    let id = record.tags.keyword("Game");
    if let Some(&variant) = VARIANTS.iter().find(|variant| Some(variant.id) == id.as_deref()) {
        return Referee::replay(variant, record);
    }
    let fault = id.map_or("it is missing".into(), |id| format!("\"{}\" is unknown", excerpt(&id)));
    let known = VARIANTS.map(|variant| variant.id).join(", ");
    Err(Error::tag("Game", format!("{fault}; the games are {known}")))
}

pub fn load(text: &str) -> Result<Referee, Error> {
    open(Record::read(text)?)
}
