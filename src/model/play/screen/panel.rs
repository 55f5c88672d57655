//! The panel beside the board: what just happened, the game's own part, and the moves.

use super::{Annotations, CoachCard, Report, Retrospect, Source, Strip, replay};
use crate::model::library::Fault;
use crate::model::play::Play;
use crate::model::presenter::Widget;
use crate::model::rulebook;
use crate::model::settings::Switch;
use crate::referee::{Actor, Viewer};

/// How many actions are listed on each side of the current one, so that a long game draws no slower.
const MOVES_IN_REACH: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub coach: Option<CoachCard>,
    /// The strip of a seat that has no edge of the table.
    pub third: Option<Strip>,
    pub typing: Option<Typing>,
    pub annotations: Option<Annotations>,
    pub status: Status,
    pub particulars: Vec<Widget>,
    /// The options in force, unless all are the usual ones.
    pub options: Option<String>,
    pub retrospect: Option<Retrospect>,
    pub moves: Option<Vec<MoveEntry>>,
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

#[derive(Clone, Debug, PartialEq)]
pub struct MoveEntry {
    /// The number of actions made once this one is.
    pub ply: usize,
    pub actor: Actor,
    /// Of the move that it begins.
    pub number: Option<usize>,
    pub label: String,
    pub is_current: bool,
}

impl Panel {
    pub(super) fn of(source @ Source { play, moment, stage }: &Source) -> Self {
        let third = play.game().seats().iter().find(|seat| seat.color().is_none());
        let has_typing = play.settings.is_on(Switch::Typing) && !play.session().is_over();
        let typing = if stage.is_secret { Typing::Masked } else { Typing::Open };
        Self {
            coach: play.mode.director.card(play.game()),
            third: third.map(|&seat| Strip::of(source, seat)),
            typing: has_typing.then_some(typing),
            annotations: Annotations::of(play),
            status: Status {
                fault: play.mode.fault(),
                notice: play.news.fresh().notice.clone(),
                help: help(source),
                report: Report::of(play),
                tip: play.news.fresh().tip,
            },
            particulars: play.presenter().panel(moment),
            options: rulebook::options_line(play.session().kind(), play.game().tags()),
            retrospect: Retrospect::of(play),
            moves: play.may().look_back.then(|| moves(play)),
        }
    }
}

fn help(source @ Source { play, moment, stage }: &Source) -> Option<String> {
    let is_helping = moment.is_live && !play.is_narrated() && !source.has_curtain();
    let seat = play.turn.mover().filter(|_| is_helping && !stage.help.is_empty())?;
    // The panel belongs to nobody's edge, so it says whom it is talking to.
    let addressee = play.has_company().then(|| format!("{}: ", play.session().name(seat)));
    Some(addressee.unwrap_or_default() + &stage.help)
}

fn moves(play: &Play) -> Vec<MoveEntry> {
    let (game, current) = (play.game(), play.ply());
    let entry = |index: usize| {
        let step = game.step(index, Viewer::Table).filter(|step| !step.label.is_empty())?;
        let (ply, mut label) = (index + 1, step.label);
        if replay::turning_point_at(play, ply).is_some() {
            label += " ★";
        }
        if !game.comment(ply).is_empty() {
            label += " ¶";
        }
        let number = play.sheet.numbering().begun_by(index);
        Some(MoveEntry { ply, actor: step.actor, number, label, is_current: ply == current })
    };
    let ahead = if play.exposure.has_spoilers() { MOVES_IN_REACH } else { 0 };
    (current.saturating_sub(MOVES_IN_REACH)..current + ahead).filter_map(entry).collect()
}
