//! Games coming into the library and leaving it.

use web_sys::File;

use super::shelf::{self, Entry};
use super::{Form, Library, Message};
use crate::session::Session;
use crate::{platform, storage, ui};

impl Library {
    pub(super) fn import(&mut self, sessions: Result<Vec<Session>, String>) {
        self.report = match sessions.and_then(shelf::add) {
            Ok(count) => {
                self.form = None;
                format!("Imported {}.", ui::count(count, "game"))
            }
            Err(cause) => format!("Nothing was imported: {}.", cause.trim_end_matches('.')),
        };
    }

    pub(super) fn choose_files(&mut self, files: Vec<File>) {
        if let Some(huge) = files.iter().find(|file| file.size() > shelf::MOST_BUNDLE_BYTES as f64)
        {
            return self.import(Err(format!(
                "{} is larger than the limit of 1 MB for a record and 16 MB for a library",
                huge.name()
            )));
        }
        let names: Vec<_> = files.iter().map(File::name).collect();
        if !names.is_empty() {
            platform::read(
                files,
                self.send.reform(move |contents| Message::Read(names.clone(), contents)),
            );
        }
    }

    pub(super) fn import_files(&mut self, names: &[String], contents: Vec<Option<Vec<u8>>>) {
        let mut sessions = Vec::new();
        for (name, bytes) in names.iter().zip(contents) {
            match bytes.ok_or("it cannot be read".into()).and_then(|bytes| shelf::read_file(&bytes))
            {
                Ok(games) => sessions.extend(games),
                Err(cause) => return self.import(Err(format!("{name}: {cause}"))),
            }
        }
        self.import(Ok(sessions));
    }

    pub(super) fn ask_export(&mut self, id: Option<String>) {
        let ids = id.clone().map_or_else(storage::game_ids, |id| vec![id]);
        match ids.iter().any(|id| Entry::open(id).session.is_ok_and(|it| it.holds_secrets())) {
            true => self.form = Some(Form::Export(id)),
            false => self.export(id.as_deref()),
        }
    }

    pub(super) fn export(&mut self, id: Option<&str>) {
        match id.map(|id| (id, Entry::open(id).session)) {
            Some((_, Ok(session))) => session.download(),
            Some((id, Err(_))) => {
                platform::download("oddboard-damaged-save.txt", "text/plain", &shelf::text_of(id))
            }
            None => {
                let (bundle, left_out) = shelf::bundle();
                platform::download("oddboard-library.json", "application/json", &bundle);
                if left_out > 0 {
                    self.report = format!(
                        "The file leaves out {} that cannot be read. Export each on its own.",
                        ui::count(left_out, "save")
                    );
                }
            }
        }
    }
}
