//! A hand of cards in the overlay: the one place that shows what is playable or affordable.

use std::rc::Rc;

use oddboard::chess::{Man, Role, role_name};
use oddboard::kingdom::{
    Action, Card, Cards, Power, RAISABLE, View, least_wasteful_payment, price,
};
use yew::Html;

use super::card::{index, purpose};
use super::turn::Declared;
use crate::board::Look;
use crate::presenter::{Intent, Moment};
use crate::ui::{Button, group, text};

/// A raise whose payment is being chosen. Nothing outside the overlay reads it.
#[derive(Clone, Copy)]
struct Paying(Role, Cards);

/// The hand is open, with no raise chosen.
struct Browsing;

fn declare(declared: Declared) -> Intent {
    Intent::Declare(Rc::new(declared))
}

/// What choosing `card` does, if it can be chosen.
fn choice(card: Card, offers: &[Action], paying: Option<Paying>) -> Option<Intent> {
    let is_offered = |is_kind: fn(&Action) -> bool| offers.iter().any(is_kind);
    match (card.power(), paying) {
        (Power::Money, Some(Paying(role, payment))) => {
            let toggled =
                if payment.has(card) { payment - card.into() } else { payment | card.into() };
            Some(Intent::draft(Paying(role, toggled)))
        }
        (Power::Ace, _) if is_offered(|it| *it == Action::Ace) => Some(declare(Declared::Ace)),
        (Power::Heart, _) if is_offered(|it| *it == Action::Heart) => {
            Some(declare(Declared::Heart))
        }
        (Power::Club, _) if is_offered(|it| matches!(it, Action::Club(_))) => {
            Some(declare(Declared::Club))
        }
        (Power::Spade, _) if is_offered(|it| matches!(it, Action::Spade(_))) => {
            Some(declare(Declared::Spade))
        }
        _ => None,
    }
}

fn card_button(
    moment: &Moment,
    view: &View,
    card: Card,
    offers: &[Action],
    paying: Option<Paying>,
) -> Html {
    let is_fresh = view.fresh.has(card);
    let intent = choice(card, offers, paying).filter(|_| !is_fresh);
    let face = group(
        "span",
        "contents",
        vec![index(card), text("small", "", if is_fresh { "Next turn" } else { "" })],
    );
    let button =
        Button::new(&purpose(card), "").style("card").picture(face).enabled(intent.is_some());
    let button = match paying {
        Some(Paying(_, payment)) if card.power() == Power::Money => {
            button.pressed(payment.has(card))
        }
        _ => button,
    };
    button.sends(&moment.send, intent.unwrap_or(Intent::Cancel))
}

fn raise_button(moment: &Moment, view: &View, role: Role, offers: &[Action]) -> Html {
    let is_offered =
        offers.iter().any(|offer| matches!(offer, Action::Raise { role: it, .. } if *it == role));
    let payment = least_wasteful_payment(view.usable(), role).filter(|_| is_offered);
    let label = format!("Raise a {}: {}", role_name(role), price(role));
    let button =
        Button::of_man(&label, Look::man(Man::new(view.color, role))).enabled(payment.is_some());
    button.sends(&moment.send, Intent::draft(Paying(role, payment.unwrap_or_default())))
}

fn till(moment: &Moment, Paying(role, payment): Paying) -> Vec<Html> {
    let (paid, price) = (payment.value(), price(role));
    let balance = match paid.checked_sub(price) {
        None => format!("{} short", price - paid),
        Some(0) => "exact".into(),
        Some(waste) => format!("{waste} wasted"),
    };
    let words = format!(
        "A {} costs {price}. The lifted cards pay {paid}: {balance}. Tap cards to change that.",
        role_name(role)
    );
    let pay = Button::new("Pay and place", "yes").primary().enabled(paid >= price);
    let buttons = vec![
        Button::new("Back", "back").sends(&moment.send, Intent::draft(Browsing)),
        pay.sends(&moment.send, declare(Declared::Raise(role, payment))),
    ];
    vec![text("p", "", &words), group("div", "buttons", buttons)]
}

pub fn overlay(moment: &Moment, view: &View) -> Vec<Html> {
    let offers = if moment.is_live { view.offered() } else { Vec::new() };
    let paying = moment.draft().filter(|_| !offers.is_empty());
    // Cards with a power come first, so that a hoard never buries them.
    let money = view.hand.with_power(Power::Money);
    let cards = (view.hand - money).iter().chain(money.iter());
    let cards: Vec<_> =
        cards.map(|card| card_button(moment, view, card, &offers, paying)).collect();
    let mut parts = vec![match cards.len() {
        0 => text("p", "", "No cards. End a move on your own tower to draw one."),
        1..=8 => group("div", "hand", cards),
        _ => group("div", "hand hoard", cards),
    }];
    parts.extend(paying.map(|paying| till(moment, paying)).unwrap_or_else(|| {
        let lost = RAISABLE
            .into_iter()
            .filter(|&role| view.public.captured[view.color][role as usize] > 0);
        let raises = lost.map(|role| raise_button(moment, view, role, &offers)).collect();
        vec![
            text(
                "p",
                "aside",
                &format!("You have {} to spend on raising men.", view.usable().value()),
            ),
            group("div", "raises", raises),
        ]
    }));
    parts
}
