//! The HTML that puts a game in another page.

use super::{Shared, Sharing};
use crate::model::picture::Shot;
use crate::model::presenter::Viewpoint;
use crate::model::puzzles::Posing;
use crate::model::session::Session;
use crate::model::words::escape;
use crate::model::workshop::RuleSet;
use crate::referee::LinePath;
use crate::store::Address;

/// A bare frame cannot know its column. On a phone this leaves room for the panel below the board,
/// and elsewhere it is low enough to put the panel beside it.
const HEIGHT: &str = "clamp(568px,1200px - 100vw,720px)";
/// With more room on a phone, for a study's comments or a puzzle's card.
const TALL_HEIGHT: &str = "clamp(568px,1200px - 100vw,820px)";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Embed {
    pub kind: EmbedKind,
    pub markup: Markup,
    /// Where it starts in the line in focus, unless it is a new game.
    pub ply: usize,
    /// Of a replay.
    pub has_spoilers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
pub enum EmbedKind {
    #[strum(to_string = "New game")]
    New,
    #[strum(to_string = "Play from here")]
    FromHere,
    Replay,
    Study,
    Diagram,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Markup {
    /// What needs no script: a frame, or for a diagram a figure.
    Iframe,
    Element,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EmbedForm {
    pub embed: Embed,
    pub kinds: Vec<EmbedKind>,
    pub markups: Vec<(Markup, String)>,
    /// A study starts in its view, which is also a diagram's.
    pub shot: Shot,
    pub viewpoints: Vec<Viewpoint>,
    pub last_ply: usize,
    /// Where it starts, in words.
    pub start: String,
}

impl Embed {
    /// A study with its lines, a finished game's replay, a composed position, or else a new game.
    pub(super) fn usual(session: &Session, line: &LinePath, ply: usize) -> Self {
        let game = &session.game;
        let kind = if session.is_open() && (game.has_side_lines() || !session.is_over()) {
            EmbedKind::Study
        } else if session.is_over() {
            EmbedKind::Replay
        } else if game.is_composed() {
            EmbedKind::FromHere
        } else {
            EmbedKind::New
        };
        let is_at_the_end = session.is_open() && line.is_main() && ply == game.plies();
        let ply = if is_at_the_end { 0 } else { ply };
        Self { kind, markup: Markup::Iframe, ply, has_spoilers: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snippet {
    pub html: String,
    pub preview_url: String,
}

impl Markup {
    /// With their labels.
    pub fn choices(is_for_diagram: bool) -> Vec<(Self, String)> {
        let plain = if is_for_diagram { "Plain HTML" } else { "Bare iframe" };
        vec![(Self::Iframe, plain.into()), (Self::Element, "Script, sizes itself".into())]
    }

    pub fn puzzle_snippet(self, posing: &Posing, home_url: &str) -> Snippet {
        self.snippet(&posing.address(), &posing.caption(), TALL_HEIGHT, home_url)
    }

    /// A game does not know its rule set's name, so that stands under it.
    pub fn rule_set_snippet(self, set: &RuleSet, home_url: &str) -> Snippet {
        let caption = set.caption();
        let game = self.snippet(&set.setting.address("new"), &caption, HEIGHT, home_url);
        let caption = format!("<figcaption>{}</figcaption>", escape(&caption));
        let html = format!(r#"<figure style="margin:1em 0">{}{caption}</figure>"#, game.html);
        Snippet { html, ..game }
    }

    fn snippet(self, address: &Address, title: &str, height: &str, home_url: &str) -> Snippet {
        let title = escape(title);
        let preview_url = format!("{home_url}{}", address.clone().with("embed", "1"));
        let html = match self {
            Self::Iframe => format!(
                r#"<iframe src="{}" title="{title}" loading="lazy" allow="clipboard-write" style="width:100%;max-width:960px;height:{height};border:0"></iframe>"#,
                escape(&preview_url)
            ),
            Self::Element => {
                let attribute = |(key, value)| format!(r#" {key}="{}""#, escape(value));
                let attributes: String = address.iter().map(attribute).collect();
                let script = script_tag(home_url);
                format!("{script}\n<odd-board title=\"{title}\"{attributes}></odd-board>")
            }
        };
        Snippet { html, preview_url }
    }
}

pub(super) fn script_tag(home_url: &str) -> String {
    format!(r#"<script src="{}embed.js" async></script>"#, escape(home_url))
}

impl Sharing {
    pub(super) fn embed_form(&self) -> EmbedForm {
        let (embed, camera) = (self.embed, &self.photographer.camera);
        let mut kinds = vec![EmbedKind::New, EmbedKind::FromHere];
        kinds.extend(self.session.is_over().then_some(EmbedKind::Replay));
        kinds.extend(self.session.is_open().then_some(EmbedKind::Study));
        kinds.push(EmbedKind::Diagram);
        EmbedForm {
            embed,
            kinds,
            markups: Markup::choices(embed.kind == EmbedKind::Diagram),
            shot: self.photographer.shot(),
            viewpoints: camera.viewpoints(),
            last_ply: camera.last_ply(),
            start: self.photographer.position(embed.ply),
        }
    }

    /// The game that a reader plays on, which is no study even if it comes from one.
    fn game_from_here(&self) -> Session {
        let line = self.photographer.camera.line();
        let last_to_play_from = line.game.plies().saturating_sub(line.is_over().into());
        let mut session = line.until(self.embed.ply.min(last_to_play_from));
        session.game.set_study(false).expect("a record can always lose a tag");
        session
    }

    fn embedded_address(&self) -> Address {
        let (session, embed) = (&self.session, self.embed);
        match embed.kind {
            EmbedKind::New | EmbedKind::Diagram => {
                let new = Address::default().with("new", session.kind().id());
                session.options().iter().fold(new, |address, (tag, value)| address.with(tag, value))
            }
            EmbedKind::FromHere => self.game_from_here().link_with_seats(),
            EmbedKind::Replay => {
                let (spoilers, view) =
                    if embed.has_spoilers { ("1", "all") } else { ("0", "table") };
                let address = self.at(embed.ply, session.link().with("replay", "1"));
                address.with("spoilers", spoilers).with("view", view)
            }
            EmbedKind::Study => self.in_view(self.at(embed.ply, session.link().with("study", "1"))),
        }
    }

    pub(super) fn snippet(&self, home_url: &str) -> Shared {
        let holds_secrets = self.embed.kind == EmbedKind::FromHere
            && !self.session.is_open()
            && self.game_from_here().holds_secrets();
        if holds_secrets && !self.accepts_secrets {
            return Shared::Warning;
        }
        let height = if self.embed.kind == EmbedKind::Study { TALL_HEIGHT } else { HEIGHT };
        let (address, title) = (self.embedded_address(), self.session.caption());
        Shared::Snippet(self.embed.markup.snippet(&address, &title, height, home_url))
    }
}
