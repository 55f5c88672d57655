//! Decides what to show and say of an action. Which card was drawn goes to its owner alone.

use super::{Action, Card, Phase, PublicState, Remark, Report, label};
use crate::chess::{Color, Man};
use crate::referee::{Audience, Event, Seat, SharedRemark, Story};

pub(super) fn audience_of_draw(public: &PublicState) -> Audience {
    match public.drawer {
        Some(drawer) if public.open_hands.is_none() => Audience::Only(Seat::of(drawer)),
        _ => Audience::Everyone,
    }
}

pub(super) fn tell(
    before: &PublicState,
    action: Action,
    report: Report,
    after: &PublicState,
    story: &mut Story,
) {
    let player = before.player();
    story.label = label::of(before, action);
    if let (Action::Move(mv) | Action::Club(mv), Some(played)) = (action, report.played) {
        story.chess_move(mv, played);
    }
    match (action, report.spent.first()) {
        (Action::Move(_), _) if before.phase == Phase::HeartMove => {
            story.say(Remark::ForcedByHeartOf(player))
        }
        (Action::Card(card), _) => tell_draw(before, card, story),
        (Action::Tower(square), _) => story.say(Remark::BuiltTower { player, square }),
        (Action::Raise { role, square, payment }, _) => {
            story.show(Event::Appeared { square });
            story.say(Remark::Raised {
                man: Man::new(player, role),
                square,
                paid: payment.value(),
            });
        }
        (Action::Ace, Some(card)) => story.say(Remark::PlayedAce { player, card }),
        (Action::Club(_), Some(card)) => story.say(Remark::PlayedClub { player, card }),
        (Action::Heart, Some(card)) => story.say(Remark::PlayedHeart { player, card }),
        (Action::Spade(tower), Some(card)) => {
            story.show(Event::Removed { square: tower, man: None });
            story.say(Remark::PlayedSpade { player, card, tower });
        }
        (Action::Roll(face), _) => {
            story.show(Event::Rolled { sides: 6, face });
            story.say(Remark::Rolled(face));
        }
        (Action::Skip, _) => story.say(Remark::Skipped(player)),
        (Action::Stalemate, _) => story.say(SharedRemark::ClaimedStalemate(player)),
        _ => {}
    }
    if after.shuffled != before.shuffled || after.discards.len() < before.discards.len() {
        story.say(Remark::Reshuffled);
    }
    if before.position.board.king_is_safe(!player) && !after.position.board.king_is_safe(!player) {
        story.check(SharedRemark::Check);
    }
}

fn tell_draw(before: &PublicState, card: Card, story: &mut Story) {
    let drawer = before.drawer.unwrap_or(Color::White);
    story.say(if before.phase == Phase::Deal {
        Remark::WasDealt(drawer)
    } else {
        Remark::Drew(drawer)
    });
    story.tell(audience_of_draw(before), Remark::CardIs(card));
}
