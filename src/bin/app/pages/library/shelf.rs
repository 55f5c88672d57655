//! The saved games as a whole: listing, exporting and importing them.

use js_sys::{Array, JSON, Object, Reflect};
use oddboard::referee::record::decode;
use oddboard::store::{Address, Save};
use wasm_bindgen::JsValue;

use crate::session::Session;
use crate::{route, storage};

const BUNDLE_KEY: &str = "oddboard-library";
const BUNDLE_VERSION: u8 = 1;
/// A bundle holds many records, so it has a limit of its own, above what local storage can hold.
pub const MOST_BUNDLE_BYTES: usize = 16 << 20;

pub struct Entry {
    pub id: String,
    /// The error says why the save cannot be read.
    pub session: Result<Session, String>,
}

impl Entry {
    pub fn open(id: &str) -> Self {
        Self {
            id: id.into(),
            session: Session::resume(id).unwrap_or_else(|| Err("it is gone".into())),
        }
    }
}

pub fn text_of(id: &str) -> String {
    storage::read(&storage::game_key(id)).unwrap_or_default()
}

/// Each save's id and envelope: damaged ones first, then the latest. No game is replayed.
pub fn saves() -> Vec<(String, Result<Save, String>)> {
    let mut saves: Vec<(String, Result<Save, String>)> = Vec::new();
    let updated = |save: &Result<Save, String>| save.as_ref().map_or(u64::MAX, |save| save.updated);
    for id in storage::game_ids() {
        let save = Save::read(&text_of(&id)).map_err(|error| error.to_string());
        saves.insert(
            saves.partition_point(|(_, other)| updated(other) >= updated(&save)),
            (id, save),
        );
    }
    saves
}

/// Every readable game's record in one file, and how many saves that leaves out. Seeds stay on the device.
pub fn bundle() -> (String, usize) {
    let saves = saves();
    let record =
        |(id, _): &(String, _)| Some(JsValue::from(Entry::open(id).session.ok()?.save.record));
    let records: Array = saves.iter().filter_map(record).collect();
    let bundle = Object::new();
    Reflect::set(&bundle, &BUNDLE_KEY.into(), &BUNDLE_VERSION.into()).ok();
    Reflect::set(&bundle, &"games".into(), &records).ok();
    (
        JSON::stringify(&bundle).map(String::from).unwrap_or_default(),
        saves.len() - records.length() as usize,
    )
}

fn is_bundle(text: &str) -> bool {
    text.trim_start_matches(['\u{feff}', '{', '"', ' ', '\t', '\r', '\n']).starts_with(BUNDLE_KEY)
}

fn read_bundle(text: &str) -> Result<Vec<Session>, String> {
    const DAMAGED: &str = "the library file is damaged or was cut short";
    let bundle = JSON::parse(text.trim_start_matches('\u{feff}')).map_err(|_| DAMAGED)?;
    let field = |name: &str| Reflect::get(&bundle, &name.into()).unwrap_or_default();
    if field(BUNDLE_KEY).as_f64().ok_or(DAMAGED)? > BUNDLE_VERSION.into() {
        return Err("the library file was made by a newer release of Oddboard".into());
    }
    let records = Some(field("games")).filter(Array::is_array).ok_or(DAMAGED)?;
    let read = |(index, record): (usize, JsValue)| {
        Session::import(&record.as_string().ok_or(DAMAGED)?)
            .map_err(|cause| format!("game {}: {cause}", index + 1))
    };
    Array::from(&records).iter().enumerate().map(read).collect()
}

/// The games in a record, a link or a bundle.
pub fn read_text(text: &str) -> Result<Vec<Session>, String> {
    if is_bundle(text) {
        return read_bundle(text);
    }
    let fragment = text
        .trim()
        .split_once('#')
        .filter(|(start, _)| start.starts_with("http") && !start.contains(char::is_whitespace));
    let linked = fragment.map(|(_, fragment)| {
        route::shared_record(&Address::read(fragment))?
            .ok_or("that address holds no game".to_string())
    });
    Ok(vec![Session::import(linked.transpose()?.as_deref().unwrap_or(text))?])
}

pub fn read_file(bytes: &[u8]) -> Result<Vec<Session>, String> {
    match str::from_utf8(bytes).ok().filter(|text| is_bundle(text)) {
        Some(text) => read_bundle(text),
        None => read_text(&decode(bytes).map_err(|error| error.to_string())?),
    }
}

/// Saves all of `sessions`, or none.
pub fn add(mut sessions: Vec<Session>) -> Result<usize, String> {
    // The first of a bundle is the latest, and must stay so.
    let stored = sessions.iter_mut().rev().try_for_each(Session::store);
    if stored == Err(storage::Fault::Full) {
        sessions.iter().for_each(|session| storage::remove(&session.key()));
        return Err("storage is full; export and delete old games first".into());
    }
    if stored.is_err() {
        // Where storage is blocked, they all stay in memory.
        sessions.iter_mut().for_each(|session| session.store().unwrap_or_default());
    }
    Ok(sessions.len())
}
