//! A player's own edge of the table.

use super::{Report, Source, commands, outcomes};
use crate::chess::{Color, Man, role_name};
use crate::model::control::Control;
use crate::model::play::{ClockState, Command, Play};
use crate::model::presenter::{Reveal, Viewpoint, Widget};
use crate::model::{Millis, verdict};
use crate::referee::{Actor, Seat};
use crate::store::Clock;

#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub seat: Seat,
    pub edge: Edge,
    pub is_acting: bool,
    pub name: String,
    pub score: Option<String>,
    pub prompt: String,
    pub help: String,
    /// What the panel tells the near player.
    pub echo: Option<String>,
    pub reminders: Vec<Widget>,
    pub controls: Vec<Control<Command>>,
    /// `None` for a seat with no army.
    pub corner: Option<PlayerCorner>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Near,
    Far,
    /// Far, and turned round to face its player.
    Facing,
    /// In the panel.
    Third,
}

/// What White and Black have, and a third seat lacks.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerCorner {
    pub color: Color,
    pub badges: Vec<Widget>,
    pub captives: Option<Captives>,
    pub clock: Option<ClockFace>,
    pub reveal: Option<Reveal>,
    /// Whether a tap keeps the overlay open.
    pub latches: bool,
    pub overlay: Option<OverlayScreen>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Captives {
    /// Each kind, and how many.
    pub men: Vec<(Man, usize)>,
    pub spoken: String,
}

/// It is read with the present time, so that ticking costs the table nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockFace {
    clock: Clock,
    color: Color,
    /// `None` once the game is over.
    pub state: Option<ClockState>,
}

/// The one place where a running game's secrets enter the screen of two people.
#[derive(Clone, Debug, PartialEq)]
pub struct OverlayScreen {
    pub title: String,
    /// Whether it shuts by itself when the finger lifts.
    pub is_held: bool,
    pub hint: Option<String>,
    pub content: Option<Widget>,
}

impl Strip {
    pub(super) fn of(source @ Source { play, moment, stage }: &Source, seat: Seat) -> Self {
        let is_acting = play.game().actor_at(play.ply()) == Some(Actor::Seat(seat));
        let is_asked = is_acting && moment.is_live && !source.has_curtain();
        let edge = match seat.color() {
            None => Edge::Third,
            Some(color) if color == play.bottom() => Edge::Near,
            Some(_) if play.is_turned(Some(seat)) => Edge::Facing,
            Some(_) => Edge::Far,
        };
        let mut controls = if is_asked { commands(&stage.controls) } else { Vec::new() };
        controls.extend(outcomes::opener(play).filter(|_| edge == Edge::Near));
        let prompt = if play.is_studying() {
            is_asked.then(|| stage.prompt.clone())
        } else if play.session().is_over() {
            // The result card faces the near player.
            verdict::headline(play.session()).filter(|_| edge == Edge::Facing)
        } else if !is_acting || play.is_reviewing() {
            None
        } else if play.session().computer(seat).is_some() {
            Some("Thinking…".into())
        } else {
            play.turn.mover().map(|_| stage.prompt.clone())
        };
        Self {
            seat,
            edge,
            is_acting,
            name: play.session().name(seat),
            score: score(play, seat),
            prompt: prompt.unwrap_or_default(),
            help: if is_asked { stage.help.clone() } else { String::new() },
            echo: (edge == Edge::Facing).then(|| echo(play)).flatten(),
            reminders: match edge {
                Edge::Near | Edge::Facing => play.presenter().reminders(moment),
                Edge::Far | Edge::Third => Vec::new(),
            },
            controls,
            corner: seat.color().map(|color| PlayerCorner::of(source, color)),
        }
    }
}

/// A reply to the far player, or the reasons for what a team's enemy did. A duel's moves need none.
fn echo(play: &Play) -> Option<String> {
    let reply = play.news.fresh().notice.clone().filter(|_| play.is_turned(play.turn.mover()));
    reply.or_else(|| (!play.session().is_duel()).then(|| Report::of(play).latest_words()))
}

fn score(play: &Play, seat: Seat) -> Option<String> {
    let session = play.session();
    let is_known = play.exposure.has_spoilers() || !play.is_reviewing();
    let score = if is_known { session.score() } else { session.earlier_score };
    if score == [0, 0] || play.is_narrated() {
        return None;
    }
    let [first, second] = score.map(|halves| match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    });
    Some(match seat.color() {
        Some(_) if !session.is_duel() => format!("{first}–{second}"),
        Some(Color::White) => first,
        Some(Color::Black) | None => second,
    })
}

impl PlayerCorner {
    fn of(source @ Source { play, moment, .. }: &Source, color: Color) -> Self {
        let is_open = play.overlay.owner() == Some(color);
        Self {
            color,
            badges: play.presenter().badges(moment, color),
            captives: Captives::of(source, color),
            clock: ClockFace::of(play, color),
            reveal: play.presenter().about().reveal.filter(|_| play.may_peek(color)),
            latches: play.presenter().overlay_latches(moment, color),
            overlay: is_open.then(|| OverlayScreen::of(play, color)),
        }
    }
}

impl Captives {
    /// In a duel, the men that a player has taken; in a team, those lost.
    fn of(Source { play, moment, .. }: &Source, color: Color) -> Option<Self> {
        let (owner, verb) =
            if play.session().is_duel() { (!color, "Taken") } else { (color, "Lost") };
        let taken = play.sheet.casualties().of(owner, play.ply());
        let lost = play.presenter().losses(moment, owner, taken);
        let names: Vec<_> = lost.iter().map(|&role| role_name(role)).collect();
        let men =
            lost.chunk_by(|a, b| a == b).map(|it| (Man::new(owner, it[0]), it.len())).collect();
        (!lost.is_empty()).then(|| Self { men, spoken: format!("{verb}: {}", names.join(", ")) })
    }
}

impl ClockFace {
    const LOW: Millis = 20_000;

    pub(super) fn of(play: &Play, color: Color) -> Option<Self> {
        let state = (!play.is_open()).then_some(play.timekeeper.state());
        Some(Self { clock: play.timekeeper.clock()?, color, state })
    }

    pub fn left(&self, now: Millis) -> Millis {
        self.clock.left(self.color, now)
    }

    pub fn is_running(&self) -> bool {
        self.clock.running_for() == Some(self.color)
    }

    pub fn is_low(&self, now: Millis) -> bool {
        self.is_running() && self.left(now) < Self::LOW
    }

    /// "4:05"
    pub fn digits(&self, now: Millis) -> String {
        let seconds = self.left(now).div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// How long until the digits change, if they will.
    pub fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.is_running().then(|| self.left(now) % 1000 + 1)
    }
}

impl OverlayScreen {
    fn of(play: &Play, color: Color) -> Self {
        let seat = Seat::of(color);
        let hint = play.turn.hint().filter(|_| play.is_live() && play.turn.mover() == Some(seat));
        let mut moment = play.moment_from(Viewpoint::Player(color));
        moment.hint = hint.and_then(|hint| hint.chess_move());
        // A turned strip turns what is in it, and a small board must still lie as the real one does.
        if play.is_turned(Some(seat)) {
            moment.bottom = !moment.bottom;
        }
        Self {
            title: format!("For {} only", play.session().name(seat)),
            is_held: play.overlay.is_held(),
            hint: hint.map(|hint| play.hint_words(hint)),
            content: play.presenter().overlay(&moment, color),
        }
    }
}
