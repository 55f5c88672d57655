//! What has been chosen for a picture, a GIF or a diagram.

use std::ops::RangeInclusive;
use std::rc::Rc;

use crate::chess::color_name;
use crate::model::picture::{
    Camera, Film, FilmError, LONGEST_CAPTION, MOST_ACTIONS_IN_A_FILM, Pace, Poster, Shot,
};
use crate::model::presenter::Viewpoint;

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum Medium {
    #[strum(to_string = "Still picture")]
    Still,
    #[strum(to_string = "Animated GIF")]
    Film,
}

/// The part of a game that a GIF shows, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub from: usize,
    pub to: usize,
    pub pace: Pace,
    /// Whether a move's comment takes the caption's place.
    pub has_comments: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PictureChange {
    Medium(Medium),
    Shot(Shot),
    Caption(String),
    Stretch(Stretch),
    /// Answers the warning, for the present view alone.
    AcceptView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShotForm {
    pub shot: Shot,
    pub last_ply: usize,
    /// The shot's position, in words.
    pub position: String,
    pub viewpoints: Vec<Viewpoint>,
    /// A running game shows no marks.
    pub offers_marks: bool,
    pub caption: String,
    /// Says so when the picture cannot hold all of the caption.
    pub caption_warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FilmForm {
    pub stretch: Stretch,
    pub last_ply: usize,
    /// Its first and last positions, in words.
    pub ends: [String; 2],
    pub offers_comments: bool,
}

#[derive(Clone)]
pub(super) struct Photographer {
    pub camera: Rc<Camera>,
    /// Whether the game's comments and marks may be shown.
    has_notes: bool,
    medium: Medium,
    shot: Shot,
    /// `None` until one is typed.
    caption: Option<String>,
    stretch: Stretch,
    /// The end of the stretch that was moved last, which its preview shows.
    previewed: usize,
    accepts_view: bool,
}

/// A GIF as it was asked for, whatever is chosen while it is being made.
pub struct FilmOrder {
    photographer: Photographer,
    home_url: String,
}

impl FilmOrder {
    pub fn plies(&self) -> RangeInclusive<usize> {
        self.photographer.stretch.from..=self.photographer.stretch.to
    }

    pub fn blank_film(&self) -> Film {
        Film::new(self.photographer.stretch.pace)
    }

    pub fn poster(&self, ply: usize) -> Poster {
        self.photographer.frame(ply).linking_to(&self.home_url)
    }
}

impl Photographer {
    pub fn new(camera: Camera, shot: Shot, has_notes: bool) -> Self {
        let to = camera.last_ply();
        let from = camera.start_of_play().max(to.saturating_sub(MOST_ACTIONS_IN_A_FILM));
        Self {
            camera: camera.into(),
            has_notes,
            medium: Medium::Still,
            shot,
            caption: None,
            stretch: Stretch { from, to, pace: Pace::Steady, has_comments: has_notes },
            previewed: to,
            accepts_view: false,
        }
    }

    pub fn apply(&mut self, change: PictureChange) {
        match change {
            PictureChange::Medium(medium) => self.medium = medium,
            PictureChange::Shot(shot) => {
                self.accepts_view &= shot.viewpoint == self.shot.viewpoint;
                self.shot = shot;
            }
            PictureChange::Caption(caption) => self.caption = Some(caption),
            PictureChange::Stretch(stretch) => {
                if stretch.from != self.stretch.from {
                    self.previewed = stretch.from;
                } else if stretch.to != self.stretch.to {
                    self.previewed = stretch.to;
                }
                self.stretch = stretch;
            }
            PictureChange::AcceptView => self.accepts_view = true,
        }
    }

    pub fn medium(&self) -> Medium {
        self.medium
    }

    pub fn shot(&self) -> Shot {
        self.shot
    }

    pub fn warning(&self) -> Option<String> {
        let viewpoint = self.shot.viewpoint;
        (self.camera.shows_secrets(viewpoint) && !self.accepts_view).then(|| {
            let secrets = match viewpoint {
                Viewpoint::Player(color) => format!("{}'s secrets", color_name(color)),
                _ => "every secret".into(),
            };
            format!("This view shows {secrets} to anyone who sees the screen or the picture.")
        })
    }

    /// For a picture in that medium, or else for a bare diagram, which needs no caption.
    pub fn caption(&self, medium: Option<Medium>) -> String {
        let comment = || self.camera.comment(self.shot).filter(|_| self.has_notes);
        self.caption.clone().unwrap_or_else(|| match medium {
            None => comment().unwrap_or_default(),
            Some(Medium::Still) => comment().unwrap_or_else(|| self.camera.title()),
            Some(Medium::Film) => self.camera.title(),
        })
    }

    pub fn poster(&self, medium: Option<Medium>) -> Poster {
        match medium {
            Some(Medium::Film) => self.frame(self.previewed),
            _ => self.camera.poster(self.shot, &self.caption(medium)),
        }
    }

    fn frame(&self, ply: usize) -> Poster {
        let shot = Shot { ply, ..self.shot };
        let comment = self.camera.comment(shot).filter(|_| self.stretch.has_comments);
        self.camera.poster(shot, &comment.unwrap_or_else(|| self.caption(Some(Medium::Film))))
    }

    /// "ply 15, after 7. Qxd8+"
    pub fn position(&self, ply: usize) -> String {
        match self.camera.latest_turn(Shot { ply, has_marks: false, ..self.shot }) {
            Some(latest) => format!("ply {ply}, after {latest}"),
            None if ply == 0 => "the start".into(),
            None if ply == self.camera.start_of_play() => format!("ply {ply}, the start of play"),
            None => format!("ply {ply}"),
        }
    }

    pub fn form(&self, medium: Option<Medium>) -> ShotForm {
        let caption = self.caption(medium);
        let is_cut = medium.is_some() && caption.chars().count() > LONGEST_CAPTION;
        ShotForm {
            shot: self.shot,
            last_ply: self.camera.last_ply(),
            position: self.position(self.shot.ply),
            viewpoints: self.camera.viewpoints(),
            offers_marks: self.has_notes,
            caption,
            caption_warning: is_cut
                .then(|| format!("A picture has room for the first {LONGEST_CAPTION} characters.")),
        }
    }

    pub fn film_form(&self) -> FilmForm {
        FilmForm {
            stretch: self.stretch,
            last_ply: self.camera.last_ply(),
            ends: [self.stretch.from, self.stretch.to].map(|ply| self.position(ply)),
            offers_comments: self.has_notes,
        }
    }

    pub fn film_problem(&self) -> Option<FilmError> {
        Film::check(self.stretch.from, self.stretch.to).err()
    }

    pub fn film_order(&self, home_url: &str) -> Option<FilmOrder> {
        let is_ready = self.warning().is_none() && self.film_problem().is_none();
        is_ready.then(|| FilmOrder { photographer: self.clone(), home_url: home_url.into() })
    }
}
