//! Decides what to show and say of an action.

use super::{Action, Phase, PublicState, Remark, Report, label};
use crate::chess::Move;
use crate::referee::{Event, SharedRemark, Story};

pub(super) fn tell(
    before: &PublicState,
    action: Action,
    report: Report,
    after: &PublicState,
    story: &mut Story,
) {
    story.label = label::of(before, action, after);
    match action {
        Action::Lair(_) => story.say(Remark::Hid),
        Action::Roll(face) => {
            story.show(Event::Rolled { sides: 3, face });
            story.say(Remark::Rolled(face));
        }
        Action::Stay => {}
        Action::Move(mv) => tell_move(before, mv, report, after, story),
    }
    if let Some(account) = before.account_for(action) {
        for face in account.reason.d8_faces() {
            story.show(Event::Rolled { sides: 8, face });
        }
        story.say(Remark::Because(account));
    } else if let (Action::Stay, Some(square)) = (action, before.adversary) {
        story.say(Remark::Halted(square));
    }
    if let Some(fallen) = report.fallen {
        story.say(Remark::Petrified(fallen));
    }
    // Each of these follows a player's move, which leaves the Adversary where it was.
    let Some(square) = before.adversary else { return };
    if after.is_digging && !before.is_digging {
        story.say(Remark::StartedDigging(square));
    }
    match after.phase {
        Phase::Killed => story.say(Remark::Slain(square)),
        Phase::Trapped => story.say(Remark::Trapped(square)),
        _ => {}
    }
}

fn tell_move(
    before: &PublicState,
    mv: Move,
    report: Report,
    after: &PublicState,
    story: &mut Story,
) {
    if report.took_stone {
        story.show(Event::Removed { square: mv.to, man: None });
    }
    let Some(played) = report.played else { return tell_adversary_move(before, mv, story) };
    story.show_move(mv, played);
    if before.converts.occupied().has(mv.from) {
        story.say(Remark::ConvertMoved(mv, played));
    } else if before.converts.occupied().has(mv.to) {
        story.say(Remark::TookConvert(mv, played));
    } else if played.captured.is_some() && before.lair.is_none() {
        story.say(Remark::TookTeamMate(mv, played));
    } else {
        story.say(SharedRemark::Moved { mv, played });
    }
    if after.lair != before.lair {
        story.show(Event::Removed { square: mv.to, man: Some(played.man) });
        story.show(Event::Appeared { square: mv.to });
        story.say(Remark::Woke { lair: mv.to, devoured: played.man });
    } else if report.took_stone && before.lair.is_none() {
        story.say(Remark::DugNothing);
    }
}

fn tell_adversary_move(before: &PublicState, mv: Move, story: &mut Story) {
    let victim = before.men().at(mv.to);
    if let Some(victim) = victim.filter(|_| before.options.converts) {
        story.show(Event::Struck { from: mv.from, to: mv.to });
        story.say(Remark::Converted { victim, square: mv.to });
        return;
    }
    if victim.is_some() {
        story.show(Event::Removed { square: mv.to, man: victim });
    }
    story.show(Event::Moved { from: mv.from, to: mv.to });
    story.say(Remark::AdversaryMoved(mv));
}
