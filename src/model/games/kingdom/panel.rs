//! The hands at rest, the deck, the discards and the steps of a turn.

use crate::chess::Color;
use crate::kingdom::{Cards, Kingdom, Phase, PublicState};
use crate::model::presenter::{Moment, TurnStep, Widget};
use crate::model::words::count;

/// A larger hand would crowd a phone's strip, so it is spread out in the panel.
const MOST_CARDS_ON_A_STRIP: u32 = 5;

/// The cards of a hand, if it has any and they may be shown.
fn shown_hand(moment: &Moment, color: Color) -> Option<Cards> {
    let open = moment.public::<Kingdom>().open_hands.map(|hands| hands[color]);
    open.or(moment.view::<Kingdom>(color).map(|view| view.hand)).filter(|hand| !hand.is_empty())
}

pub fn hand_at_rest(moment: &Moment, color: Color) -> Vec<Widget> {
    let public = moment.public::<Kingdom>();
    let size = public.hand_sizes[color].into();
    match shown_hand(moment, color) {
        _ if public.phase == Phase::Towers => Vec::new(),
        Some(hand) if hand.len() <= MOST_CARDS_ON_A_STRIP => vec![Widget::FaceUp(hand)],
        Some(_) => vec![Widget::Badge(count(size, "card"))],
        None => vec![Widget::FaceDown { count: size, label: count(size, "card") }],
    }
}

fn large_hand(moment: &Moment, color: Color) -> Option<Widget> {
    let cards = shown_hand(moment, color).filter(|hand| hand.len() > MOST_CARDS_ON_A_STRIP)?;
    Some(Widget::Pile { label: format!("{}'s hand", moment.name(color)), cards })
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
    let (deck, discards) = (public.deck_size() as usize, public.discards);
    let widgets = [
        (public.phase == Phase::Rolling).then_some(Widget::RollingDie),
        steps(moment, &public),
        large_hand(moment, moment.bottom),
        large_hand(moment, !moment.bottom),
        Some(Widget::FaceDown { count: deck, label: format!("Deck: {deck}") }),
        Some(Widget::Pile { label: format!("Discards: {}", discards.len()), cards: discards }),
    ];
    widgets.into_iter().flatten().collect()
}
