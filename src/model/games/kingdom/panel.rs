//! The hands at rest, the deck, the discards and the steps of a turn.

use crate::chess::Color;
use crate::kingdom::{Kingdom, Phase, PublicState};
use crate::model::presenter::{Moment, TurnStep, Widget};
use crate::model::words::count;

/// A hand lies face down, unless it may be shown.
pub fn hand_at_rest(moment: &Moment, color: Color) -> Vec<Widget> {
    let public = moment.public::<Kingdom>();
    let size = public.hand_sizes[color].into();
    let open = public.open_hands.map(|hands| hands[color]);
    let shown = open.or(moment.view::<Kingdom>(color).map(|view| view.hand));
    match shown.filter(|hand| !hand.is_empty()) {
        _ if public.phase == Phase::Towers => Vec::new(),
        Some(hand) => vec![Widget::Badge(count(size, "card")), Widget::FaceUp(hand)],
        None => vec![Widget::FaceDown { count: size, label: count(size, "card") }],
    }
}

/// The steps of a turn that has more than one.
fn steps(moment: &Moment, public: &PublicState) -> Option<Widget> {
    let (phase, turn) = (public.phase, public.turn);
    if !matches!(phase, Phase::Rolling | Phase::Advance(_) | Phase::Main | Phase::HeartMove) {
        return None;
    }
    let step = |name: &str, is_done| {
        if is_done { TurnStep::Done(name.into()) } else { TurnStep::Coming(name.into()) }
    };
    let mut steps = Vec::new();
    if turn.has_played_ace {
        steps.push(step("Roll", phase != Phase::Rolling));
        steps.push(step("Advance a pawn", matches!(phase, Phase::Main | Phase::HeartMove)));
    }
    steps.push(step("Your move", phase == Phase::HeartMove));
    if turn.has_played_heart {
        steps.push(step(&format!("Move one of {}'s men", moment.name(!public.player())), false));
    }
    (steps.len() > 1).then_some(Widget::Steps(steps))
}

pub fn of(moment: &Moment) -> Vec<Widget> {
    let public = moment.public::<Kingdom>();
    let widgets = [
        (public.phase == Phase::Rolling).then_some(Widget::RollingDie),
        steps(moment, &public),
        Some(Widget::Piles { deck: public.deck_size() as usize, discards: public.discards }),
    ];
    widgets.into_iter().flatten().collect()
}
