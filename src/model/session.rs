//! A game together with who plays it, and what else outlasts a visit.

use super::equipment;
use super::games::{self, GameKind};
use super::presenter::{About, Moment, Presenter, Viewpoint, given_name};
use super::scene::Diagram;
use super::words::quoted;
use crate::catalog;
use crate::chess::Color;
use crate::referee::{Actor, Error, Referee, Rng, Seat, Tags, Winner};
use crate::search::Level;
use crate::store::fingerprint::id_from;
use crate::store::{Address, Lineup, TimeControl, link};

/// The tag that holds the name of a saved game, as in PGN.
pub const TITLE_TAG: &str = "Event";
const LONGEST_TITLE: usize = 100;
const LONGEST_FILE_NAME: usize = 60;

#[derive(Clone)]
pub struct Session {
    pub id: String,
    pub game: Referee,
    /// Decides every card and roll.
    pub seed: u64,
    pub lineup: Lineup,
    pub time_control: Option<TimeControl>,
    /// Half-points from earlier games of the series: White's and Black's, or the team's and Hell's.
    pub earlier_score: [u32; 2],
}

/// Something for the browser to save to disk.
#[derive(Clone, Debug, PartialEq)]
pub struct TextFile {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

pub fn new_id(rng: &mut Rng) -> String {
    format!("{:012x}", rng.next_u64() >> 16)
}

/// As [`Session::is_open`].
pub(super) fn is_open(game: &Referee) -> bool {
    game.result().is_some() || game.is_study()
}

impl Session {
    /// For people to play, with no clock.
    pub fn new(game: Referee, rng: &mut Rng) -> Self {
        Self {
            id: new_id(rng),
            game,
            seed: rng.next_u64(),
            lineup: Lineup::default(),
            time_control: None,
            earlier_score: [0, 0],
        }
    }

    pub fn import(record: &str, rng: &mut Rng) -> Result<Self, Error> {
        Ok(Self::new(catalog::load(record)?, rng))
    }

    /// A new session for the same players, which holds this game's first `ply` actions.
    pub fn branch(&self, ply: usize, rng: &mut Rng) -> Self {
        Self { id: new_id(rng), seed: rng.next_u64(), earlier_score: [0, 0], ..self.until(ply) }
    }

    /// A seat that changes hands loses its name.
    pub fn reseat(&mut self, lineup: Lineup) {
        for &seat in self.game.seats() {
            let has_changed = lineup.computer(seat) != self.computer(seat);
            if has_changed && given_name(&self.game, seat).is_some() {
                self.game.set_tag(seat.name(), "").expect("a name can always be shortened");
            }
        }
        self.lineup = lineup;
    }

    /// This session as it stood after `ply` actions.
    pub fn until(&self, ply: usize) -> Self {
        let mut earlier = self.clone();
        earlier.game.truncate(ply);
        earlier
    }

    /// The next game of the series, from the same position. In a duel the players change colours.
    pub fn rematch(&self, changes: &[(&str, &str)], rng: &mut Rng) -> Result<Self, Error> {
        let (mut tags, mut lineup, mut score) = (self.options(), self.lineup, self.score());
        for &seat in self.game.seats() {
            let next = self.opponent(seat).unwrap_or(seat);
            if let Some(name) = self.game.tags().get(seat.name()) {
                tags.set(next.name(), name);
            }
            lineup.set(next, self.computer(seat));
        }
        for (name, value) in self.game.position_tags().iter().chain(changes.iter().copied()) {
            tags.set(name, value);
        }
        equipment::carry_over(&|tag| self.game.tags().get(tag), &mut tags);
        if self.is_duel() {
            score.reverse();
        }
        let next = Self::new(self.kind().start(&tags)?, rng);
        Ok(Self { lineup, time_control: self.time_control, earlier_score: score, ..next })
    }

    pub fn kind(&self) -> GameKind {
        GameKind::of(&self.game)
    }

    pub fn presenter(&self) -> &'static dyn Presenter {
        self.kind().presenter()
    }

    pub fn about(&self) -> &'static About {
        self.kind().about()
    }

    /// The tags that change the rules.
    pub fn options(&self) -> Tags {
        let mut options = Tags::default();
        for spec in self.game.variant().options {
            if let Some(value) = self.game.tags().get(spec.tag) {
                options.set(spec.tag, value);
            }
        }
        options
    }

    pub fn is_duel(&self) -> bool {
        self.game.variant().is_duel
    }

    pub fn is_over(&self) -> bool {
        self.game.result().is_some()
    }

    /// Whether nobody plays it any more, so that its secrets, side lines and notes may be seen.
    pub fn is_open(&self) -> bool {
        is_open(&self.game)
    }

    /// `None` in a team game.
    pub fn opponent(&self, seat: Seat) -> Option<Seat> {
        seat.color().filter(|_| self.is_duel()).map(|color| Seat::of(!color))
    }

    /// The series' score with this game counted.
    pub fn score(&self) -> [u32; 2] {
        let [first, second] = match self.game.result().map(|result| result.winner) {
            None => [0, 0],
            Some(None) => [1, 1],
            Some(Some(Winner::White | Winner::Players)) => [2, 0],
            Some(Some(Winner::Black | Winner::Hell)) => [0, 2],
        };
        [self.earlier_score[0].saturating_add(first), self.earlier_score[1].saturating_add(second)]
    }

    fn open_viewpoint(&self) -> Viewpoint {
        if self.is_open() { Viewpoint::All } else { Viewpoint::Table }
    }

    /// The game as it stands, with a finished game's secrets shown.
    pub fn latest(&self) -> Moment<'_> {
        Moment::still(&self.game, self.game.plies(), self.open_viewpoint())
    }

    pub fn thumbnail(&self) -> Diagram {
        games::diagram(&self.game, self.game.plies(), self.open_viewpoint())
    }

    pub fn computer(&self, seat: Seat) -> Option<Level> {
        self.lineup.computer(seat)
    }

    pub fn is_person(&self, actor: Actor) -> bool {
        actor.seat().is_some_and(|seat| self.computer(seat).is_none())
    }

    pub fn is_in_team(&self, seat: Seat) -> bool {
        !self.is_duel() && seat.color().is_some()
    }

    pub fn are_partners(&self, one: Seat, other: Seat) -> bool {
        self.is_in_team(one) && self.is_in_team(other)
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
        let joint = if self.is_duel() { "against" } else { "and" };
        let given = self.game.tags().get(TITLE_TAG).filter(|title| !title.trim().is_empty());
        given.map_or_else(|| format!("{white} {joint} {black}"), |it| quoted(it, LONGEST_TITLE))
    }

    /// "Kingdom Conquerors: Red against Blue"
    pub fn caption(&self) -> String {
        format!("{}: {}", self.about().name, self.title())
    }

    /// Whether the record would tell anyone something that the table does not know.
    pub fn holds_secrets(&self) -> bool {
        !self.is_open() && self.game.holds_secrets()
    }

    /// A name without an extension that every file system accepts.
    pub fn file_name(&self) -> String {
        let words = format!("{} {}", self.kind().id(), self.title());
        let words = words.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-").chars().take(LONGEST_FILE_NAME).collect()
    }

    pub fn record_file(&self) -> TextFile {
        let name = format!("{}.txt", self.file_name());
        TextFile { name, media_type: "text/plain", text: self.game.export() }
    }

    /// Where the saved game is found.
    pub fn address(&self) -> Address {
        Address::default().with("game", &self.id)
    }

    /// An address that holds the whole record.
    pub fn link(&self) -> Address {
        Address::default().with("link", &link::write(&self.game.export()))
    }

    /// The same, with the computer in the same seats and the same time control.
    pub fn link_with_seats(&self) -> Address {
        let mut link = self.link();
        for &seat in self.game.seats().iter().filter(|&&seat| self.computer(seat).is_some()) {
            link = link.with(seat.id(), self.lineup.id(seat));
        }
        self.time_control.iter().fold(link, |link, it| link.with("clock", &it.to_string()))
    }

    /// Takes the id that its record, seats and time control always give, so that a link or a file
    /// finds the game that it made.
    pub fn with_lasting_id(self) -> Self {
        let seats: Vec<_> = self.game.seats().iter().map(|&seat| self.lineup.id(seat)).collect();
        let clock = self.time_control.map(|it| it.to_string()).unwrap_or_default();
        Self {
            id: id_from(&format!("{} {clock}\n{}", seats.join(" "), self.game.export())),
            ..self
        }
    }
}
