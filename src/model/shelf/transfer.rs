//! Games coming into the library and leaving it.

use serde::{Deserialize, Serialize};

use crate::model::library::{Library, Storage};
use crate::model::session::{Session, TextFile};
use crate::referee::record::decode;
use crate::referee::{Error, Rng};
use crate::store::Address;
use crate::store::link::LinkError;

const BUNDLE_KEY: &str = "oddboard-library";
const BUNDLE_VERSION: u32 = 1;
/// A bundle holds many records, so it has a limit of its own, above what local storage can hold.
pub const MOST_BUNDLE_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Bundle {
    #[serde(rename = "oddboard-library")]
    version: u32,
    games: Option<Vec<String>>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Record(#[from] Error),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("that address holds no game")]
    EmptyAddress,
    #[error("the library file is damaged or was cut short")]
    DamagedBundle,
    #[error("the library file was made by a newer release of Oddboard")]
    NewerBundle,
    #[error("game {0}: {1}")]
    Game(usize, Error),
    #[error("{0} is larger than the limit of 1 MB for a record and 16 MB for a library")]
    HugeFile(String),
    #[error("it cannot be read")]
    Unreadable,
    #[error("{0}: {1}")]
    File(String, Box<Self>),
    #[error("storage is full; export and delete old games first")]
    Full,
}

/// Every readable game's record in one file, and how many saves that leaves out. Seeds stay on the device.
pub fn bundle(library: &Library<impl Storage>) -> (TextFile, usize) {
    let saves = library.list();
    let record = |(id, _): &(String, _)| Some(library.read(id)?.ok()?.session.game.export());
    let games: Vec<_> = saves.iter().filter_map(record).collect();
    let left_out = saves.len() - games.len();
    let bundle = Bundle { version: BUNDLE_VERSION, games: Some(games) };
    let text = serde_json::to_string(&bundle).expect("strings are always JSON");
    (
        TextFile { name: "oddboard-library.json".into(), media_type: "application/json", text },
        left_out,
    )
}

fn is_bundle(text: &str) -> bool {
    text.trim_start_matches(['\u{feff}', '{', '"', ' ', '\t', '\r', '\n']).starts_with(BUNDLE_KEY)
}

fn read_bundle(text: &str, rng: &mut Rng) -> Result<Vec<Session>, ImportError> {
    let bundle: Bundle = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|_| ImportError::DamagedBundle)?;
    if bundle.version > BUNDLE_VERSION {
        return Err(ImportError::NewerBundle);
    }
    let read = |(number, record): (usize, String)| {
        Session::import(&record, rng).map_err(|error| ImportError::Game(number, error))
    };
    (1..).zip(bundle.games.ok_or(ImportError::DamagedBundle)?).map(read).collect()
}

/// The games in a record, a link or a bundle.
pub fn read_text(text: &str, rng: &mut Rng) -> Result<Vec<Session>, ImportError> {
    if is_bundle(text) {
        return read_bundle(text, rng);
    }
    let is_site = |start: &str| start.starts_with("http") && !start.contains(char::is_whitespace);
    let record = match text.trim().split_once('#').filter(|(start, _)| is_site(start)) {
        Some((_, fragment)) => {
            Address::read(fragment).record()?.ok_or(ImportError::EmptyAddress)?
        }
        None => text.into(),
    };
    Ok(vec![Session::import(&record, rng)?])
}

pub fn read_file(bytes: &[u8], rng: &mut Rng) -> Result<Vec<Session>, ImportError> {
    match str::from_utf8(bytes).ok().filter(|text| is_bundle(text)) {
        Some(text) => read_bundle(text, rng),
        None => read_text(&decode(bytes)?, rng),
    }
}
