//! The panel beside the board: what just happened, the game's own part, and the moves.

use super::{
    Annotations, CoachCard, DeskScreen, MoveRow, Outcomes, Report, Retrospect, Source, Strip, moves,
};
use crate::model::control::{Control, Icon};
use crate::model::library::Fault;
use crate::model::play::{Command, Play, Proposal};
use crate::model::presenter::Widget;
use crate::model::progress::is_daily_lair;
use crate::model::rulebook;
use crate::model::session::Session;
use crate::model::settings::Switch;
use crate::referee::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// Whether it should face the far player, where the strips have no room for its words.
    pub is_for_far: bool,
    pub coach: Option<CoachCard>,
    /// The strip of a seat that has no edge of the table.
    pub third: Option<Strip>,
    pub typing: Option<Typing>,
    pub desk: Option<DeskScreen>,
    pub annotations: Option<Annotations>,
    pub outcomes: Option<Outcomes>,
    pub status: Status,
    pub particulars: Vec<Widget>,
    /// Shown only where the strips have no room for them.
    pub reminders: Vec<Widget>,
    /// The options in force, unless all are the usual ones.
    pub options: Option<String>,
    /// For a running game that was imported with side lines or a result.
    pub invitation: Option<Control<Command>>,
    pub retrospect: Option<Retrospect>,
    pub moves: Option<Vec<MoveRow>>,
    /// Whether the board shows the start, before any of the moves.
    pub is_at_start: bool,
}

/// The box for typing moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typing {
    Open,
    Masked,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub fault: Option<Fault>,
    pub notice: Option<String>,
    pub help: Option<String>,
    pub report: Report,
    pub tip: Option<&'static str>,
}

impl Panel {
    pub(super) fn of(source @ Source { play, moment, stage }: &Source) -> Self {
        let third = play.game().seats().iter().find(|seat| seat.color().is_none());
        let has_typing =
            play.settings.is_on(Switch::Typing) && (!play.is_open() || play.is_studying());
        let typing = if stage.is_secret { Typing::Masked } else { Typing::Open };
        Self {
            is_for_far: play.is_turned(reader(play)),
            coach: play.card(),
            third: third.map(|&seat| Strip::of(source, seat)),
            typing: has_typing.then_some(typing),
            desk: DeskScreen::of(play),
            annotations: Annotations::of(play),
            outcomes: Outcomes::of(play),
            status: Status {
                fault: play.mode.fault(),
                notice: play.news.fresh().notice.clone(),
                help: help(source),
                report: Report::of(play),
                tip: play.news.fresh().tip,
            },
            particulars: play.presenter().panel(moment),
            reminders: play.presenter().reminders(moment),
            options: options(play.session()),
            invitation: invitation(play),
            retrospect: Retrospect::of(play),
            moves: play.may().look_back.then(|| moves::rows(play)),
            is_at_start: play.ply() == 0,
        }
    }
}

/// Home leads straight to a daily lair, so nothing has yet said what it is.
fn options(session: &Session) -> Option<String> {
    let line = rulebook::options_line(session.kind(), session.game.tags());
    if !is_daily_lair(session.seed) {
        return line;
    }
    let rest = line.unwrap_or_default();
    Some(format!("{}. You play both armies. {rest}", session.title()))
}

fn invitation(play: &Play) -> Option<Control<Command>> {
    let has_more = play.game().has_side_lines() || play.game().claimed_result().is_some();
    let study = || Control::new("Open as a study", Command::Propose(Proposal::Study));
    (has_more && play.may_copy_for_study()).then(|| study().icon(Icon::Note))
}

/// The person to move, or while chance acts, the player whom it answers.
fn reader(play: &Play) -> Option<Seat> {
    let answered = || play.sheet.numbering().turn_of(play.ply().checked_sub(1)?);
    play.turn.mover().or_else(|| Some(Seat::of(answered()?.player)))
}

fn help(source @ Source { play, moment, stage }: &Source) -> Option<String> {
    let is_helping = moment.is_live && !play.is_narrated() && !source.has_curtain();
    let seat = play.turn.mover().filter(|_| is_helping && !stage.help.is_empty())?;
    // The panel belongs to nobody's edge, so it says whom it is talking to.
    let addressee = play.has_company().then(|| format!("{}: ", play.session().name(seat)));
    Some(addressee.unwrap_or_default() + &stage.help)
}
