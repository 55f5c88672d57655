//! The puzzle and the lair of a date, which are the same for everyone and in every release.

use time::Weekday;

use super::deed::{Deed, LAIR_SEEDS, is_daily_lair};
use super::entry::{End, Tally};
use super::results::{Gathering, preset_with, tags_of};
use super::{Day, ledger, puzzles};
use crate::model::Millis;
use crate::model::games::GameKind;
use crate::model::library::{Library, Storage, save_of};
use crate::model::session::{Session, TITLE_TAG};
use crate::model::words::count;
use crate::referee::{Rng, Tags, excerpt, listed};
use crate::store::{Address, Save};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Daily {
    Puzzle(Day),
    Lair(Day),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum DailyError {
    #[error("There is no daily called \"{}\". The dailies are puzzle and lair.", excerpt(.0))]
    Kind(String),
    #[error("\"{}\" is not a date on the calendar, written like 2026-12-30.", excerpt(.0))]
    Date(String),
}

impl Daily {
    pub fn read(address: &Address, today: Day) -> Result<Self, DailyError> {
        let read_day = |text| Day::read(text).ok_or_else(|| DailyError::Date(text.into()));
        let day = address.get("date").map_or(Ok(today), read_day)?;
        let kind = address.get("daily").unwrap_or_default();
        match kind.to_ascii_lowercase().as_str() {
            "puzzle" | "" => Ok(Self::Puzzle(day)),
            "lair" => Ok(Self::Lair(day)),
            _ => Err(DailyError::Kind(kind.into())),
        }
    }

    /// The lair that `session` is, if it is one.
    pub fn of(session: &Session) -> Option<Self> {
        Day::from_digits(session.seed as u32)
            .filter(|_| is_daily_lair(session.seed))
            .map(Self::Lair)
    }

    fn parts(self) -> (&'static str, Day) {
        match self {
            Self::Puzzle(day) => ("puzzle", day),
            Self::Lair(day) => ("lair", day),
        }
    }

    pub fn address(self) -> Address {
        let (kind, day) = self.parts();
        Address::default().with("daily", kind).with("date", &day.to_string())
    }

    /// "Daily lair"
    pub fn name(self) -> String {
        format!("Daily {}", self.parts().0)
    }

    /// "Daily lair, 30 December 2026"
    pub fn title(self) -> String {
        format!("{}, {}", self.name(), self.parts().1.in_words())
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Puzzle(day) => puzzles::of_day(day).0,
            Self::Lair(_) => GameKind::Hell,
        }
    }

    /// Its game, and a lair's preset.
    pub fn subject(self) -> String {
        let preset = if let Self::Lair(day) = self { preset_with(&lair_rules(day)) } else { None };
        let game = self.game().about().name;
        preset.map_or(game.into(), |preset| format!("{game}, {}", preset.name))
    }

    /// Where it is played. A lair's game is saved first, unless it is in the library already.
    pub fn open(self, library: &mut Library<impl Storage>, date: Millis) -> Address {
        match self {
            Self::Puzzle(day) => {
                let (kind, number) = puzzles::of_day(day);
                puzzles::address(kind, number).with("date", &day.to_string())
            }
            Self::Lair(day) => {
                let session = lair(day);
                if library.take_up(&session.id).is_none() {
                    Deed::InLair(session.seed, Tally::Starts).note(library);
                    // A save that fails is kept in memory, and the table says so.
                    library.save(save_of(&session, None), date);
                }
                session.address()
            }
        }
    }

    pub fn is_begun(self, library: &Library<impl Storage>) -> bool {
        match self {
            Self::Puzzle(day) => puzzles::standing_on(library, day) != Default::default(),
            Self::Lair(day) => library.text_of(&lair_id(day)).is_some(),
        }
    }

    /// How it went, once it is over, in a sentence that names no move and no square.
    pub fn result(self, library: &mut Library<impl Storage>) -> Option<String> {
        match self {
            Self::Puzzle(day) => puzzle_result(puzzles::standing_on(library, day)),
            Self::Lair(day) => lair_result(library, day),
        }
    }

    pub fn share_text(self, library: &mut Library<impl Storage>, home_url: &str) -> Option<String> {
        let (title, subject, result) = (self.title(), self.subject(), self.result(library)?);
        Some(format!("Oddboard: {title}\n{subject}\n{result}\n{home_url}{}", self.address()))
    }
}

/// They harden through the week.
fn lair_rules(day: Day) -> Tags {
    const NO_AMBUSH: (&str, &str) = ("Ambush", "barred");
    tags_of(match day.weekday() {
        Weekday::Monday | Weekday::Tuesday => &[],
        Weekday::Wednesday | Weekday::Thursday => &[NO_AMBUSH],
        Weekday::Friday | Weekday::Saturday => &[NO_AMBUSH, ("Movement", "amazon")],
        Weekday::Sunday => &[NO_AMBUSH, ("Movement", "long-leapers")],
    })
}

fn lair_id(day: Day) -> String {
    format!("lair{}", day.digits())
}

fn lair_seed(day: Day) -> u64 {
    LAIR_SEEDS | u64::from(day.digits())
}

/// People play both armies, as a computer partner would not be the same on every device.
fn lair(day: Day) -> Session {
    let mut tags = lair_rules(day);
    tags.set(TITLE_TAG, &Daily::Lair(day).title());
    let game = GameKind::Hell.start(&tags).expect("every preset makes a game");
    Session { id: lair_id(day), seed: lair_seed(day), ..Session::new(game, &mut Rng::new(0)) }
}

fn puzzle_result(standing: puzzles::Standing) -> Option<String> {
    let help = [(standing.misses, "wrong move"), (standing.hints, "hint")];
    match standing {
        puzzles::Standing { reveals: 1.., .. } => Some("Looked at the solution.".into()),
        puzzles::Standing { is_solved: false, .. } => None,
        _ => Some(format!("Solved{}.", with(&help).unwrap_or(" at the first try".into()))),
    }
}

fn lair_result(library: &mut Library<impl Storage>, day: Day) -> Option<String> {
    let seed = lair_seed(day);
    let mut copies = library.ids();
    copies.retain(|id| {
        library.text_of(id).is_some_and(|it| Save::read(&it).is_ok_and(|it| it.seed == seed))
    });
    Gathering::new(library, &copies).finish(library);
    let entry = ledger::read(library, &ledger::game_name(seed));
    let outcome = match entry.end()? {
        End::Won => "Won in",
        End::Drawn | End::Lost => "Lost after",
        End::Done => return None,
    };
    let moves = count(entry.count(Tally::Moves) as usize, "move");
    let help = with(&[
        (entry.count(Tally::Hints), "hint"),
        (entry.count(Tally::Takebacks), "takeback"),
        (entry.count(Tally::Starts).saturating_sub(1), "restart"),
    ]);
    Some(format!("{outcome} {moves}{}.", help.unwrap_or(", with no hints or takebacks".into())))
}

/// ", with 1 hint and 2 takebacks", unless there were none of any.
fn with(counts: &[(u32, &str)]) -> Option<String> {
    let some = counts.iter().filter(|(number, _)| *number > 0);
    let phrases: Vec<_> = some.map(|&(number, noun)| count(number as usize, noun)).collect();
    (!phrases.is_empty()).then(|| format!(", with {}", listed(phrases, "and")))
}
