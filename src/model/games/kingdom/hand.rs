//! A hand of cards in the overlay: the one place that shows what is playable or affordable.

use crate::chess::{Man, Role, role_name};
use crate::kingdom::{Action, Card, Cards, Power, RAISABLE, View, least_wasteful_payment, price};
use crate::model::control::{Control, Icon, Picture};
use crate::model::presenter::{CardButton, Declared, Draft, Hand, Intent, Moment, Spending};
use crate::model::scene::Look;

fn declare(declared: Declared) -> Intent {
    Intent::Declare(Draft::Declared(declared))
}

fn purpose(card: Card) -> String {
    match card.power() {
        Power::Money => format!("Pays {}", card.value()),
        Power::Ace => "Advance a pawn".into(),
        Power::Club => "Pawn takes ahead".into(),
        Power::Heart => "Move an enemy man".into(),
        Power::Spade => "Raze a tower".into(),
    }
}

/// What choosing a card of `power` declares, if one of `offers` plays it.
fn playable(power: Power, offers: &[Action]) -> Option<Declared> {
    offers.iter().find_map(|offer| match (power, offer) {
        (Power::Ace, Action::Ace) => Some(Declared::Ace),
        (Power::Heart, Action::Heart) => Some(Declared::Heart),
        (Power::Club, Action::Club(_)) => Some(Declared::Club),
        (Power::Spade, Action::Spade(_)) => Some(Declared::Spade),
        _ => None,
    })
}

fn card_control(card: Card, offers: &[Action], paying: Option<(Role, Cards)>) -> Control<Intent> {
    if let Some((role, payment)) = paying.filter(|_| card.power() == Power::Money) {
        let is_paid = payment.has(card);
        let toggled = if is_paid { payment - card.into() } else { payment | card.into() };
        let toggle = Intent::Draft(Draft::Paying(role, toggled));
        return Control::new(purpose(card), toggle).pressed(is_paid);
    }
    Control::maybe(purpose(card), playable(card.power(), offers).map(declare))
}

fn raise_control(view: &View, role: Role, offers: &[Action]) -> Control<Intent> {
    let raises_it = |offer: &Action| matches!(offer, Action::Raise { role: it, .. } if *it == role);
    let payment = least_wasteful_payment(view.usable(), role);
    let begin = payment.map(|payment| Intent::Draft(Draft::Paying(role, payment)));
    Control::maybe(format!("Raise a {}: {}", role_name(role), price(role)), begin)
        .picture(Picture::Man(Look::man(Man::new(view.color, role))))
        .enabled(offers.iter().any(raises_it))
}

fn browsing(view: &View, offers: &[Action]) -> Spending {
    let is_lost = |&role: &Role| view.public.captured[view.color][role as usize] > 0;
    let lost = RAISABLE.into_iter().filter(is_lost);
    Spending::Browsing {
        purse: format!("You have {} to spend on raising men.", view.usable().value()),
        raises: lost.map(|role| raise_control(view, role, offers)).collect(),
    }
}

fn paying(role: Role, payment: Cards) -> Spending {
    let (paid, price) = (payment.value(), price(role));
    let difference = match paid.checked_sub(price) {
        None => format!("{} short", price - paid),
        Some(0) => "exact".into(),
        Some(waste) => format!("{waste} wasted"),
    };
    let pay = Control::new("Pay and place", declare(Declared::Raise(role, payment)));
    Spending::Paying {
        balance: format!(
            "A {} costs {price}. The lifted cards pay {paid}: {difference}. Tap cards to change that.",
            role_name(role)
        ),
        controls: vec![
            Control::new("Back", Intent::DropDraft).icon(Icon::Back),
            pay.icon(Icon::Yes).primary().enabled(paid >= price),
        ],
    }
}

pub fn of(moment: &Moment, view: &View) -> Hand {
    let offers = if moment.is_live { view.offered() } else { Vec::new() };
    let raise = match moment.draft {
        Some(Draft::Paying(role, payment)) if !offers.is_empty() => Some((role, payment)),
        _ => None,
    };
    let button = |card| {
        let is_fresh = view.fresh.has(card);
        CardButton {
            card,
            is_fresh,
            control: card_control(card, &offers, raise).enabled(!is_fresh),
        }
    };
    // Cards with a power come first, so that a hoard never buries them.
    let money = view.hand.with_power(Power::Money);
    Hand {
        cards: (view.hand - money).iter().chain(money.iter()).map(button).collect(),
        spending: match raise {
            Some((role, payment)) => paying(role, payment),
            None => browsing(view, &offers),
        },
    }
}
