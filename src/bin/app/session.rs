//! A game together with its save: who plays it, its clock, and where it is stored.

use oddboard::catalog;
use oddboard::chess::Color;
use oddboard::referee::{Actor, Conclusion, Record, Referee, Seat, Tags, Winner};
use oddboard::search::Level;
use oddboard::store::{Address, Clock, Lineup, Save, TimeControl, link};

use crate::presenter::{Moment, Presenter, given_name};
use crate::storage::{self, Fault};
use crate::{games, platform};

/// The tag that holds the name of a saved game, as in PGN.
pub const TITLE_TAG: &str = "Event";

#[derive(Clone)]
pub struct Session {
    pub game: Referee,
    pub presenter: &'static dyn Presenter,
    pub save: Save,
    /// The stored text that this session last read or wrote. Anything else is another tab's.
    known_text: Option<String>,
}

fn new_id() -> String {
    format!("{:012x}", platform::random() >> 16)
}

impl Session {
    pub fn new(game: Referee, lineup: Lineup, control: Option<TimeControl>) -> Self {
        let clock = control.map(Clock::new);
        let save =
            Save { id: new_id(), seed: platform::random(), lineup, clock, ..Save::default() };
        Self { presenter: games::presenter_of(&game), game, save, known_text: None }
    }

    pub fn start(tags: Tags, lineup: Lineup, control: Option<TimeControl>) -> Result<Self, String> {
        let mut record = Record::default();
        record.tags = tags;
        let game = catalog::open(record).map_err(|error| error.to_string())?;
        Ok(Self::new(game, lineup, control))
    }

    /// A new session for people to play on from `record`.
    pub fn import(record: &str) -> Result<Self, String> {
        let game = catalog::load(record).map_err(|error| error.to_string())?;
        Ok(Self::new(game, Lineup::default(), None))
    }

    pub fn from_save(text: &str) -> Result<Self, String> {
        let save = Save::read(text).map_err(|error| error.to_string())?;
        let game = catalog::load(&save.record).map_err(|error| error.to_string())?;
        Ok(Self { presenter: games::presenter_of(&game), game, save, known_text: None })
    }

    pub fn resume(id: &str) -> Option<Result<Self, String>> {
        let key = storage::game_key(id);
        Some(Self::from_save(&storage::read(&key)?).map(|mut session| {
            (session.save.id, session.known_text) = (id.into(), storage::base_of(&key));
            session
        }))
    }

    pub fn key(&self) -> String {
        storage::game_key(&self.save.id)
    }

    pub fn address(&self) -> String {
        Address::default().with("game", &self.save.id).to_string()
    }

    pub fn is_only_in_memory(&self) -> bool {
        storage::is_unsaved(&self.key())
    }

    fn foreign_text(&self) -> Option<String> {
        storage::read_shared(&self.key()).filter(|text| Some(text) != self.known_text.as_ref())
    }

    /// The game as another tab has since saved it, unless that would drop moves made only here.
    pub fn newer(&self) -> Option<Self> {
        self.foreign_text()?;
        if self.is_only_in_memory() { None } else { Self::resume(&self.save.id)?.ok() }
    }

    /// Writes the save. Rather than overwrite what it has not read, it takes a new id.
    pub fn store(&mut self) -> Result<(), Fault> {
        if self.foreign_text().is_some() {
            storage::forget(&self.key());
            (self.save.id, self.known_text) = (new_id(), None);
        }
        self.save.revision = self.save.revision.saturating_add(1);
        (self.save.updated, self.save.record) = (platform::now(), self.game.export());
        let text = self.save.to_string();
        storage::write(&self.key(), &text)?;
        self.known_text = Some(text);
        Ok(())
    }

    /// A new session that holds this game's first `ply` actions.
    pub fn branch(&self, ply: usize) -> Self {
        let mut game = self.game.clone();
        game.truncate(ply);
        Self::new(game, self.save.lineup, self.time_control())
    }

    /// The next game of the series. In a duel the players change colours.
    pub fn rematch(&self, changes: &[(&str, &str)]) -> Self {
        let mut tags = Tags::default();
        let (mut lineup, mut score) = (self.save.lineup, self.score());
        let is_duel = self.game.variant().is_duel;
        let about = self.presenter.about();
        for name in ["Game"].into_iter().chain(about.option_tags.iter().map(|it| it.tag)) {
            if let Some(value) = self.game.tags().get(name) {
                tags.set(name, value);
            }
        }
        for &seat in self.game.seats() {
            let next = seat.color().filter(|_| is_duel).map_or(seat, |color| Seat::of(!color));
            if let Some(name) = self.game.tags().get(seat.name()) {
                tags.set(next.name(), name);
            }
            lineup.set(next, self.computer(seat));
        }
        changes.iter().for_each(|(name, value)| tags.set(name, value));
        if is_duel {
            score.reverse();
        }
        let mut next = Self::start(tags, lineup, self.time_control()).unwrap_or(self.branch(0));
        next.save.score = score;
        next
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.save.clock.map(|clock| clock.control)
    }

    /// Half-points with this game counted: White's and Black's, or the team's and Hell's.
    pub fn score(&self) -> [u32; 2] {
        let [first, second] = match self.game.result() {
            None => [0, 0],
            Some(Conclusion { winner: None, .. }) => [1, 1],
            Some(Conclusion { winner: Some(Winner::White | Winner::Players), .. }) => [2, 0],
            Some(_) => [0, 2],
        };
        [self.save.score[0].saturating_add(first), self.save.score[1].saturating_add(second)]
    }

    /// The game as it stands, with a finished game's secrets shown.
    pub fn latest(&self) -> Moment<'_> {
        let exposed = Seat::ALL.map(|_| self.game.result().is_some());
        Moment::still(&self.game, self.game.plies(), exposed)
    }

    pub fn turn_holder(&self, ply: usize) -> Option<Color> {
        self.presenter.turn_holder(&Moment::still(&self.game, ply, Default::default()))
    }

    /// Whether the action at `index` is the last of a turn. A team's survivor takes several in a row.
    pub fn ends_turn(&self, index: usize) -> bool {
        !self.game.variant().is_duel || self.turn_holder(index) != self.turn_holder(index + 1)
    }

    pub fn computer(&self, seat: Seat) -> Option<Level> {
        self.save.lineup.computer(seat)
    }

    pub fn is_person(&self, actor: Actor) -> bool {
        actor.seat().is_some_and(|seat| self.computer(seat).is_none())
    }

    pub fn people(&self) -> Vec<Seat> {
        self.game.seats().iter().copied().filter(|&seat| self.computer(seat).is_none()).collect()
    }

    pub fn name(&self, seat: Seat) -> String {
        match (given_name(&self.game, seat), self.computer(seat)) {
            (Some(name), _) => name,
            (None, Some(level)) => format!("Computer ({})", level.id()),
            (None, None) => seat.name().into(),
        }
    }

    pub fn title(&self) -> String {
        let [white, black] = Color::ALL.map(|color| self.name(Seat::of(color)));
        let joint = if self.game.variant().is_duel { "against" } else { "and" };
        let given = self.game.tags().get(TITLE_TAG).filter(|title| !title.trim().is_empty());
        given.map_or_else(|| format!("{white} {joint} {black}"), String::from)
    }

    /// "Red wins", once the game is over.
    pub fn headline(&self) -> Option<String> {
        Some(match self.game.result()?.winner {
            None => "A draw".into(),
            Some(Winner::Players) => "The players win".into(),
            Some(winner) => {
                let seat = Seat::from_id(winner.id());
                format!("{} wins", seat.map_or(winner.id().into(), |seat| self.name(seat)))
            }
        })
    }

    /// Whether the record would tell anyone something that the table does not know.
    pub fn holds_secrets(&self) -> bool {
        self.game.result().is_none() && self.presenter.holds_secrets(&self.game)
    }

    /// A name without an extension that every file system accepts.
    pub fn file_name(&self) -> String {
        let words = format!("{} {}", self.game.variant().id, self.title());
        let is_plain = |c: char| {
            c.is_ascii_alphanumeric() || c >= '\u{c0}' && !('\u{2000}'..'\u{2070}').contains(&c)
        };
        let words: Vec<_> = words.split(|c| !is_plain(c)).filter(|word| !word.is_empty()).collect();
        words.join("-").chars().take(60).collect()
    }

    pub fn download(&self) {
        platform::download(&(self.file_name() + ".txt"), "text/plain", &self.game.export());
    }

    /// An address that holds the whole record.
    pub fn link(&self) -> Address {
        Address::default().with("link", &link::write(&self.game.export()))
    }

    /// The same, with the computer in the same seats.
    pub fn link_with_seats(&self) -> Address {
        let seats = self.game.seats().iter();
        seats.fold(self.link(), |link, &seat| link.with(seat.id(), self.save.lineup.id(seat)))
    }
}
