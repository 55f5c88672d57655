//! Decides what to show and say of an action.

use super::{Action, Mood, Phase, PublicState, Reason, Remark, Report, label};
use crate::chess::Move;
use crate::referee::{Event, Story};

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
        Action::Stay => story.say(Remark::Because(match before.phase {
            Phase::Adversary(Mood::Stay) => Reason::ToldToStay,
            _ => Reason::NoSafeMove,
        })),
        Action::Move(mv) => tell_move(before, mv, report, after, story),
    }
    if let Some(fallen) = report.fallen {
        story.say(Remark::Petrified(fallen));
    }
    if after.is_digging && !before.is_digging {
        story.say(Remark::StartedDigging);
    }
    match after.phase {
        Phase::Killed => story.say(Remark::Slain),
        Phase::Trapped => story.say(Remark::Trapped),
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
    story.chess_move(mv, played);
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
    // A commander of Hell keeps the reasons to itself.
    if let Phase::Adversary(mood) = before.phase
        && !before.options.converts
        && let Some(reason) = before.reason_for(mv, mood)
    {
        for face in reason.d8_faces() {
            story.show(Event::Rolled { sides: 8, face });
        }
        story.say(Remark::Because(reason));
    }
}
