//! The Share dialog: a link, a snippet for a blog, or a picture.

mod diagram;
mod embed;
mod photographer;

pub use embed::{Embed, EmbedForm, EmbedKind, Markup, Snippet};
pub use photographer::{FilmForm, FilmOrder, Medium, PictureChange, ShotForm, Stretch};

use self::photographer::Photographer;
use super::Millis;
use super::hosts::is_local;
use super::picture::{Camera, Drawing, FilmError, Shot};
use super::presenter::Viewpoint;
use super::session::{Session, TextFile};
use super::subject::Subject;
use crate::referee::{LinePath, Viewer};
use crate::store::Address;

pub struct Sharing {
    session: Session,
    /// The line in focus.
    line: LinePath,
    /// White's and Black's, if a clock has been started.
    time_left: Option<[Millis; 2]>,
    /// What the link holds, where the game has its own words for that.
    note: Option<String>,
    tab: Tab,
    embed: Embed,
    photographer: Photographer,
    /// Until then, no link or snippet that holds a secret is put on the screen.
    accepts_secrets: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum Tab {
    Link,
    Embed,
    Picture,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareChange {
    Tab(Tab),
    Embed(Embed),
    Picture(PictureChange),
    /// Answers [`Shared::Warning`].
    AcceptSecrets,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShareScreen {
    pub tab: Tab,
    pub embed_form: Option<EmbedForm>,
    pub medium: Option<Medium>,
    pub shot_form: Option<ShotForm>,
    pub film_form: Option<FilmForm>,
    pub content: Shared,
    /// Whether it needs this copy of the app, and readers elsewhere cannot reach that.
    pub is_local: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    /// Stands in for anything that holds the record of a running game, until that is accepted.
    Warning,
    /// Stands in for a picture of a running game's secrets, until its view is accepted.
    PictureWarning(String),
    Link {
        note: String,
        url: String,
        record: TextFile,
    },
    Snippet(Snippet),
    Diagram {
        html: String,
        drawing: Drawing,
        caption: String,
    },
    Picture {
        drawing: Drawing,
        file_name: String,
        words: String,
    },
    Film {
        /// One of its frames.
        drawing: Drawing,
        file_name: String,
        problem: Option<FilmError>,
    },
}

impl Sharing {
    pub fn new(subject: Subject) -> Self {
        let (session, line) = (subject.session(), subject.line());
        let camera = Camera::new(&session, &line).expect("the line in focus is one of its game's");
        let seen = Some(subject.viewpoint()).filter(|it| camera.viewpoints().contains(it));
        let Subject { ply, bottom, note, time_left, .. } = subject;
        let shot = Shot {
            ply: ply.min(camera.last_ply()),
            viewpoint: seen.filter(|_| session.is_open()).unwrap_or(Viewpoint::Table),
            bottom,
            has_marks: session.is_open(),
        };
        Self {
            embed: Embed::usual(&session, &line, shot.ply),
            photographer: Photographer::new(camera, shot, session.is_open()),
            tab: Tab::Link,
            accepts_secrets: note.is_some(),
            session,
            line,
            time_left,
            note,
        }
    }

    /// `address`, opening after `ply` actions of the line in focus.
    fn at(&self, ply: usize, address: Address) -> Address {
        let (line, address) = (self.line.owner_of(ply), address.with("ply", &ply.to_string()));
        if line.is_main() { address } else { address.with("line", &line.to_string()) }
    }

    fn in_view(&self, address: Address) -> Address {
        address.with("view", self.photographer.shot().viewpoint.id())
    }

    fn link(&self) -> Address {
        let link = self.session.link_with_seats();
        match self.time_left {
            _ if self.session.game.is_study() => {
                self.in_view(self.at(self.photographer.shot().ply, link))
            }
            Some([white, black]) => link.with("left", &format!("{white}-{black}")),
            None => link,
        }
    }

    pub fn apply(&mut self, change: ShareChange) {
        match change {
            ShareChange::Tab(tab) => self.tab = tab,
            ShareChange::Embed(embed) => self.embed = embed,
            ShareChange::Picture(change) => self.photographer.apply(change),
            ShareChange::AcceptSecrets => self.accepts_secrets = true,
        }
    }

    pub fn screen(&self, home_url: &str) -> ShareScreen {
        let (photographer, is_embed) = (&self.photographer, self.tab == Tab::Embed);
        let medium = (self.tab == Tab::Picture).then(|| photographer.medium());
        let is_diagram = is_embed && self.embed.kind == EmbedKind::Diagram;
        ShareScreen {
            tab: self.tab,
            embed_form: is_embed.then(|| self.embed_form()),
            medium,
            shot_form: (medium.is_some() || is_diagram).then(|| photographer.form(medium)),
            film_form: (medium == Some(Medium::Film)).then(|| photographer.film_form()),
            content: match self.tab {
                Tab::Link => self.link_content(home_url),
                Tab::Embed if is_diagram => self.diagram(home_url),
                Tab::Embed => self.snippet(home_url),
                Tab::Picture => self.picture(home_url),
            },
            is_local: is_local(home_url) && !(is_diagram && self.embed.markup == Markup::Iframe),
        }
    }

    /// What a GIF is to show, unless its stretch is refused or its view is not yet accepted.
    pub fn film_order(&self, home_url: &str) -> Option<FilmOrder> {
        self.photographer.film_order(home_url)
    }

    fn link_content(&self, home_url: &str) -> Shared {
        if self.session.holds_secrets() && !self.accepts_secrets {
            return Shared::Warning;
        }
        Shared::Link {
            note: self.note.as_deref().unwrap_or(self.what_a_link_holds()).into(),
            url: format!("{home_url}{}", self.link()),
            record: self.session.record_file(),
        }
    }

    fn what_a_link_holds(&self) -> &'static str {
        if self.session.holds_secrets() {
            "This link holds the game's secrets, though they cannot be read at a glance."
        } else if self.session.is_over() {
            "This link holds the whole game. It is over, so nothing in it is secret."
        } else if self.session.game.is_study() {
            "This link holds the whole study, and opens it at this position and in this view."
        } else {
            "This link holds no secrets."
        }
    }

    fn picture(&self, home_url: &str) -> Shared {
        let (photographer, file_name) = (&self.photographer, self.session.file_name());
        if let Some(warning) = photographer.warning() {
            return Shared::PictureWarning(warning);
        }
        let drawing = photographer.poster(Some(photographer.medium())).linking_to(home_url).draw();
        match photographer.medium() {
            Medium::Still => Shared::Picture { drawing, file_name, words: self.words(home_url) },
            Medium::Film => {
                Shared::Film { drawing, file_name, problem: photographer.film_problem() }
            }
        }
    }

    /// The moves up to the picture as the table saw them, and a link that gives nothing away: to
    /// the game if it has no secrets, otherwise to a new one.
    fn words(&self, home_url: &str) -> String {
        let link = match self.session.holds_secrets() {
            true => Address::default().with("setup", self.session.kind().id()),
            false => self.link(),
        };
        let game = &self.photographer.camera.line().game;
        let steps = (0..self.photographer.shot().ply).filter_map(|it| game.step(it, Viewer::Table));
        let labels: Vec<_> = steps.map(|step| step.label).filter(|it| !it.is_empty()).collect();
        format!("{}\n{home_url}{link}", labels.join(", "))
    }
}
