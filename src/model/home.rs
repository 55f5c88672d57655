use super::apart;
use super::games::GameKind;
use super::library::{Library, Storage};
use super::progress::is_lesson_done;
use super::verdict::awaits_play;
use crate::store::{Address, Save};

/// What the home page says of the saved games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Welcome {
    /// The last game played, if it is still running.
    pub resume: Option<(String, Address)>,
    /// The running games with friends elsewhere.
    pub apart: Option<(String, Address)>,
    pub has_damaged_save: bool,
    /// Each game's first lesson that is not done.
    next_lessons: Vec<(GameKind, usize)>,
}

impl Welcome {
    pub fn of(library: &Library<impl Storage>) -> Self {
        let date_of = |id: &str| Some(Save::read(&library.text_of(id)?).ok()?.updated);
        let dates: Vec<_> = library.ids().into_iter().map(|id| (date_of(&id), id)).collect();
        let last_played = library.last_played().filter(|id| date_of(id).is_some());
        let newest =
            || dates.iter().filter(|(date, _)| date.is_some()).max().map(|(_, id)| id.clone());
        let latest = last_played.or_else(newest).and_then(|id| library.read(&id));
        let has_damaged_save =
            dates.iter().any(|(date, _)| date.is_none()) || matches!(latest, Some(Err(_)));
        let running = latest.and_then(Result::ok).map(|it| it.session).filter(awaits_play);
        let resume = running.map(|it| (format!("Resume {}", it.caption()), it.address()));
        let next_lesson = |kind: GameKind| {
            let mut numbers = 1..=kind.about().lessons.len();
            Some((kind, numbers.find(|&number| !is_lesson_done(library, kind, number))?))
        };
        let next_lessons = GameKind::ALL.into_iter().filter_map(next_lesson).collect();
        Self { resume, apart: apart::reminder(library), has_damaged_save, next_lessons }
    }

    pub fn lesson_address(&self, kind: GameKind) -> Address {
        let next = self.next_lessons.iter().find(|(it, _)| *it == kind);
        kind.lesson_address(next.map_or(1, |&(_, number)| number))
    }
}
