use serde::{Deserialize, Serialize};

use crate::chess::Color;
use crate::model::Millis;
use crate::model::library::{SavedGame, save_of};
use crate::model::presenter::Viewpoint;
use crate::model::progress::Daily;
use crate::model::session::Session;
use crate::referee::LinePath;
use crate::store::Clock;

/// What is being shared, as plain data that can pass from the table to the studio.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    save: String,
    /// The line in focus, by its name.
    line: String,
    /// The position in focus, along that line.
    pub ply: usize,
    /// The id of the view on the screen.
    view: String,
    #[serde(with = "crate::chess::packed")]
    pub bottom: Color,
    /// What the link holds, where the game has its own words for that.
    pub note: Option<String>,
    /// White's and Black's, if a clock has been started.
    pub time_left: Option<[Millis; 2]>,
    /// Whether only a daily lair's result is wanted, and not the game.
    pub is_result: bool,
}

impl Subject {
    pub fn new(session: &Session, ply: usize, bottom: Color) -> Self {
        let save = save_of(session, None).to_string();
        let view = Viewpoint::Table.id().into();
        let line = String::new();
        Self { save, line, view, ply, bottom, note: None, time_left: None, is_result: false }
    }

    /// Puts one of the session's side lines in focus.
    pub fn on_line(self, line: &LinePath) -> Self {
        Self { line: line.to_string(), ..self }
    }

    pub fn line(&self) -> LinePath {
        LinePath::read(&self.line).expect("a line's name can be read")
    }

    /// The view that pictures start from, unless the game is running.
    pub fn seen_from(self, viewpoint: Viewpoint) -> Self {
        Self { view: viewpoint.id().into(), ..self }
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint::from_id(&self.view).expect("a view's id can be read")
    }

    /// Puts the time left at `now` in the link.
    pub fn with_clock(self, clock: Option<Clock>, now: Millis) -> Self {
        let started = clock.filter(|clock| *clock != Clock::new(clock.control));
        Self { time_left: started.map(|it| Color::ALL.map(|color| it.left(color, now))), ..self }
    }

    pub fn daily_result(&self) -> Option<Daily> {
        self.is_result.then(|| Daily::of(&self.session()))?
    }

    pub fn session(&self) -> Session {
        SavedGame::read("", &self.save).expect("whatever is saved can be read").session
    }
}
