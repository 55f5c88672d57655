//! From a game to its posters.

use super::{Player, Poster, Shot, caption, description};
use crate::catalog::Composition;
use crate::chess::{ByColor, Color, color_name};
use crate::model::numbering::Numbering;
use crate::model::presenter::{Moment, Viewpoint};
use crate::model::scene::{Diagram, judgement};
use crate::model::session::{Session, TITLE_TAG};
use crate::model::verdict;
use crate::referee::{Ending, LinePath, Seat, Secrets, Viewer, excerpt};

/// Takes pictures along one line of a game.
pub struct Camera {
    /// The line as a game of its own.
    line: Session,
    numbering: Numbering,
    /// Of the whole game, which may run on though this line has ended.
    has_secrets: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NoSuchPosition {
    #[error("the record has no side line \"{}\"", excerpt(.0))]
    Line(String),
    #[error("there is no ply \"{}\"; the plies run from 0 to {}", excerpt(.0), .1)]
    Ply(String, usize),
}

impl Camera {
    /// `None` if the game has no such line.
    pub fn new(session: &Session, line: &LinePath) -> Option<Self> {
        let line = Session { game: session.game.line(line)?, ..session.clone() };
        let mut numbering = Numbering::default();
        numbering.follow(&line.game);
        Some(Self { line, numbering, has_secrets: session.holds_secrets() })
    }

    /// The main line's name is empty.
    pub fn on_named_line(session: &Session, name: &str) -> Result<Self, NoSuchPosition> {
        let camera = LinePath::read(name).and_then(|line| Self::new(session, &line));
        camera.ok_or_else(|| NoSuchPosition::Line(name.into()))
    }

    /// The last, unless one is named.
    pub fn named_ply(&self, name: Option<&str>) -> Result<usize, NoSuchPosition> {
        let Some(name) = name else { return Ok(self.last_ply()) };
        let ply = name.parse().ok().filter(|&ply| ply <= self.last_ply());
        ply.ok_or_else(|| NoSuchPosition::Ply(name.into(), self.last_ply()))
    }

    pub fn line(&self) -> &Session {
        &self.line
    }

    pub fn last_ply(&self) -> usize {
        self.line.game.plies()
    }

    /// The ply at which the set-up is done, or the start if nothing has happened since.
    pub fn start_of_play(&self) -> usize {
        self.numbering.start_of_play()
    }

    /// The views that differ. Where the players have no secrets, theirs is the table's.
    pub fn viewpoints(&self) -> Vec<Viewpoint> {
        let differs = |it: &Viewpoint| *it == Viewpoint::Table || self.knows_more_than_table(*it);
        Viewpoint::CHOICES.into_iter().filter(differs).collect()
    }

    fn knows_more_than_table(&self, viewpoint: Viewpoint) -> bool {
        match viewpoint {
            Viewpoint::Table => false,
            Viewpoint::Player(_) => self.line.about().reveal.is_some(),
            Viewpoint::All => true,
        }
    }

    /// Whether that view may give away a secret of a running game. The answer rests on public
    /// facts, since a warning that came only when there is something to see would be a tell.
    pub fn shows_secrets(&self, viewpoint: Viewpoint) -> bool {
        self.has_secrets && self.knows_more_than_table(viewpoint)
    }

    /// Empty unless the game has been given one: a picture names the players anyway.
    pub fn title(&self) -> String {
        caption::tidy(self.line.game.tags().get(TITLE_TAG).unwrap_or_default())
    }

    /// The move's comment, unless it might name a secret that the shot keeps.
    pub fn comment(&self, shot: Shot) -> Option<String> {
        let comment = caption::tidy(self.line.game.comment(shot.ply));
        let may_quote = !self.has_secrets || shot.viewpoint == Viewpoint::All;
        (may_quote && !comment.is_empty()).then_some(comment)
    }

    pub fn usual_caption(&self, shot: Shot) -> String {
        self.comment(shot).unwrap_or_else(|| self.title())
    }

    /// "7. Nf3!, Draws": the latest turn as far as `shot`. `None` until the set-up is done.
    pub fn latest_turn(&self, shot: Shot) -> Option<String> {
        let game = &self.line.game;
        let is_conceded = shot.ply == game.plies() && self.concession().is_some();
        let end = shot.ply.saturating_sub(is_conceded.into());
        let turn_of = |index| self.numbering.turn_of(index).map(|it| (it.number, it.player));
        let (number, player) = turn_of(end.checked_sub(1)?)?;
        let start =
            (0..end).rfind(|&it| turn_of(it) != Some((number, player))).map_or(0, |it| it + 1);
        let entry = |index| {
            let glyphs = shot.has_marks.then(|| game.note(LinePath::MAIN, index + 1).symbols());
            Some(game.step(index, Viewer::Table)?.label + &glyphs.unwrap_or_default())
        };
        let entries: Vec<_> = (start..end).filter_map(entry).collect();
        let dots = if player == Color::White { "." } else { "…" };
        Some(format!("{number}{dots} {}", entries.join(", ")))
    }

    /// Until a composed game has been set up, it is the side that its FEN names.
    fn mover(&self, ply: usize) -> Option<Color> {
        let game = &self.line.game;
        let has_begun = (0..=ply).any(|it| game.turn_holder(it).is_some());
        if has_begun || !game.is_composed() {
            return game.turn_holder(ply);
        }
        Some(Composition::of(game, 0, Secrets::Dropped).fen().position.turn)
    }

    /// How the line ended, if not on the board.
    fn concession(&self) -> Option<&'static str> {
        match self.line.game.result()?.ending {
            Ending::Resigned => Some(" by resignation"),
            Ending::Timeout => Some(" on time"),
            Ending::Agreed => Some(" by agreement"),
            _ => None,
        }
    }

    fn whose_view(&self, viewpoint: Viewpoint) -> Option<String> {
        self.knows_more_than_table(viewpoint).then(|| match viewpoint {
            Viewpoint::Player(color) => format!("{}'s view", color_name(color)),
            _ => "Every secret shown".into(),
        })
    }

    pub fn poster(&self, shot: Shot, caption: &str) -> Poster {
        let (game, presenter, about) = (&self.line.game, self.line.presenter(), self.line.about());
        let ply = shot.ply.min(game.plies());
        let mut moment = Moment::still(game, ply, shot.viewpoint);
        moment.bottom = shot.bottom;
        let marks = if shot.has_marks { game.marks(ply) } else { &[] };
        let mut scene = presenter.scene(&moment);
        scene.mark_latest(game, ply);
        let contents = description::of_board(&scene, marks);
        scene.put_marks(marks);

        let player = |color| Player {
            name: self.line.name(Seat::of(color)),
            is_to_act: game.actor_at(ply).is_some() && self.mover(ply) == Some(color),
            badges: presenter.badges(&moment, color),
        };
        let headline = moment.result().and_then(|_| verdict::headline(&self.line));
        let outcome = headline.map(|it| it + self.concession().unwrap_or_default());
        let judgement = judgement(game, ply, game.note(LinePath::MAIN, ply));
        let latest = self.latest_turn(Shot { ply, ..shot }).map(|it| format!("After {it}"));
        let circumstances = [latest, outcome, self.whose_view(shot.viewpoint)];
        Poster {
            diagram: Diagram { scene, bottom: shot.bottom, colors: about.colors },
            judgement: judgement.filter(|_| shot.has_marks),
            contents,
            players: ByColor(Color::ALL.map(player)),
            asides: presenter.panel(&moment),
            game_name: about.name,
            game_id: about.variant.id,
            circumstances: circumstances.into_iter().flatten().collect(),
            caption: caption::tidy(caption),
            site: None,
        }
    }
}
