//! What the table says of the friend: what is awaited and why, and the link to send.

use super::correspondence::Repair;
use super::link::address_for;
use super::relay::{Condition, Server};
use super::saved_seat::SavedSeat;
use super::{Correspondence, Sheet, Site, Wish};
use crate::apart::{Audit, Matter, Waiting};
use crate::kingdom::{Kingdom, Phase};
use crate::model::control::{Control, Icon};
use crate::model::games::GameKind;
use crate::model::library::Fault;
use crate::model::words::sentence;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Post {
    /// It tells of the game at this length, so it waits until the table has shown as much.
    pub plies: usize,
    pub tone: Tone,
    /// Empty, with the words, when there is nothing to say.
    pub heading: String,
    pub words: String,
    /// All that the friend may lack.
    pub link: Option<String>,
    /// Whether the player must send that, or else the relay does.
    pub is_link_due: bool,
    pub controls: Vec<Control<Wish>>,
    pub sheet: Option<Sheet>,
    /// Why the last thing asked for in the sheet was not done.
    pub objection: String,
    /// The server in use, and how it is doing.
    pub live: Option<(Server, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Verified,
    Alarm,
}

impl Post {
    /// A friend who scans the link's code looks at this screen, so the table must not show.
    pub fn hides_the_table(&self) -> bool {
        self.sheet == Some(Sheet::Link)
    }
}

const SEND: &str = "Send this link to your friend";
const FRIENDS_TURN: &str = "Your friend's turn";

impl<S: Site> Correspondence<S> {
    pub fn post(&self) -> Post {
        let device = &self.seat.device;
        let links = self.repair.as_ref().map_or_else(|| device.links(), |it| it.messages().into());
        let part = self.part % links.len().max(1);
        let is_wanted = self.repair.is_some() || device.link_due().is_some();
        let is_link_due = is_wanted && !links.is_empty() && !self.is_carried();
        let (tone, heading, words) = self.gist(is_link_due);
        let mut post = Post {
            plies: self.script.game.plies(),
            tone,
            heading: heading.into(),
            words,
            link: links.get(part).map(|it| format!("{}{}", self.site.home_url(), address_for(it))),
            is_link_due,
            controls: Vec::new(),
            sheet: self.sheet.clone(),
            objection: self.objection.clone(),
            live: self.relay().map(|it| (it.server().clone(), it.condition().words(it.server()))),
        };
        if links.len() > 1 && is_link_due {
            post.heading = format!("Send link {} of {}, in order", part + 1, links.len());
            post.controls.push(Control::new("Next link", Wish::NextLink));
        }
        self.add_offers(&mut post);
        self.add_warnings(&mut post);
        post
    }

    fn gist(&self, is_link_due: bool) -> (Tone, &'static str, String) {
        let device = &self.seat.device;
        let plain = |heading, words: &str| (Tone::Plain, heading, words.into());
        let is_unsent = is_link_due && self.seat.has_unsent_link();
        match (&self.repair, device.audit(), device.waiting()) {
            (_, Audit::Broken(breach), _) => {
                (Tone::Alarm, "The game is broken", sentence(&breach.to_string()))
            }
            (Some(Repair::Asking(_)), ..) if is_link_due => {
                plain(SEND, "It asks their device for what this one has missed.")
            }
            (Some(Repair::Answering(_)), ..) if is_link_due => {
                plain(SEND, "It holds what their device has missed.")
            }
            (_, Audit::Verified, _) => {
                let words = if is_link_due {
                    "Send this last link, so that your friend sees the end."
                } else {
                    "Every action obeyed the rules."
                };
                (Tone::Verified, "Verified", words.into())
            }
            (_, Audit::Unrevealed, _) if is_unsent => {
                plain(SEND, "The result is unverified until their answer reveals their secrets.")
            }
            (_, Audit::Unrevealed, _) => {
                plain("Unverified", "Your friend's device has not revealed its secrets.")
            }
            (.., Waiting::You) if !self.seat.is_answered() && self.seat.herald.is_none() => {
                plain("You begin", "Then you get the link that invites your friend.")
            }
            (.., Waiting::Friend(_)) if is_unsent && self.seat.herald.is_some() => {
                plain(SEND, "Or wait: if their table is still open, it offers the rematch.")
            }
            (.., Waiting::Friend(_)) if is_unsent && self.carries_a_tower() => plain(
                SEND,
                "You place the towers in turn, with a link for each. Play live needs no links.",
            ),
            (.., Waiting::Friend(matter)) if is_unsent => {
                let sent = device.link_due().unwrap_or(matter);
                let reply = matter.reply().filter(|_| sent == Matter::Turn);
                plain(SEND, reply.unwrap_or(sent.sent()))
            }
            (.., Waiting::Friend(Matter::Turn)) if !is_link_due => plain(FRIENDS_TURN, ""),
            (.., Waiting::Friend(matter)) => plain(FRIENDS_TURN, matter.awaited()),
            _ => match device.link_due().filter(|_| is_link_due) {
                Some(matter) => plain(SEND, matter.sent()),
                None => plain("", ""),
            },
        }
    }

    fn carries_a_tower(&self) -> bool {
        let (device, game) = (&self.seat.device, self.seat.device.game());
        self.seat.kind() == GameKind::Kingdom
            && device.link_due() == Some(Matter::Turn)
            && game.public::<Kingdom>(game.plies()).phase == Phase::Towers
    }

    fn add_offers(&self, post: &mut Post) {
        let device = &self.seat.device;
        if self.is_draw_offered() {
            post.heading = "Your friend offers a draw".into();
            post.controls.push(Control::new("Decline", Wish::DeclineDraw));
            post.controls.push(Control::new("Accept", Wish::AcceptDraw).icon(Icon::Equal));
        } else if device.draw_offer() == Some(device.seat()) && device.waiting() == Waiting::You {
            post.heading = "Your draw offer goes with your move".into();
        } else if let Some(server) = self.friends_other_relay().filter(|_| post.heading.is_empty())
        {
            post.heading = format!("Your friend plays live, through {server}");
            post.controls.push(Control::new("Join", Wish::Open(Sheet::Carrier)));
        } else if let Some(server) = self.forsaken_relay().filter(|_| self.repair.is_none()) {
            post.words = format!("Their moves still go through {server}.");
            post.controls.push(Control::new("Join", Wish::Open(Sheet::Carrier)));
        } else if device.wants_rematch(self.seat.friend()) && !post.is_link_due {
            post.words = "Your friend wants a rematch.".into();
        }
    }

    fn add_warnings(&self, post: &mut Post) {
        let live = self.live.as_ref();
        let trouble = live.and_then(|live| match live.relay.condition() {
            Condition::Troubled(trouble) => Some(trouble.words(live.relay.server())),
            Condition::Connecting | Condition::Sound => None,
        });
        let refusal = live.and_then(|live| live.refusal.as_ref());
        let is_blocked = self.site.with_library(|library| library.is_blocked());
        let warning = (refusal.map(|cause| format!("A message was refused: {cause}.")))
            .or(trouble.map(|words| words + " We keep trying, and links work meanwhile."))
            .or(is_blocked.then(|| Fault::Blocked.to_string()));
        if let Some(warning) = warning.filter(|_| post.tone == Tone::Plain) {
            (post.tone, post.words) = (Tone::Alarm, warning);
        }
    }

    fn friends_other_relay(&self) -> Option<Server> {
        self.seat.friends_relay().filter(|server| Some(server) != self.seat.relay.as_ref())
    }

    /// The server that an awaited friend takes this device to be listening to, as it was before a
    /// backup was restored. The friend is then asked for no link.
    fn forsaken_relay(&self) -> Option<Server> {
        let device = &self.seat.device;
        let named = Server::read(device.relay_of(device.seat())?).ok();
        let is_awaited = matches!(device.waiting(), Waiting::Friend(_));
        self.friends_other_relay().filter(|server| is_awaited && named.as_ref() == Some(server))
    }

    /// The server to propose: the friend's, this player's present or latest, or else the site's.
    pub fn proposed_relay(&self) -> Server {
        let latest = || self.site.with_library(|library| SavedSeat::latest_relay(library));
        let chosen = self.seat.friends_relay().or_else(|| self.seat.relay.clone()).or_else(latest);
        chosen.or_else(|| self.site.usual_relay()).unwrap_or_else(Server::public)
    }
}
