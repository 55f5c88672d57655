//! The set-up, and drawing at towers.

use oddboard::chess::ByColor;
use oddboard::kingdom::{Cards, Kingdom};
use oddboard::{Game, Seat, Viewer};

use super::{START, TOWERS, cards, scene};
use crate::rules::{Scene, squares};

/// White has towers on e4 and e5, and Black on f6 and d4.
fn among_towers(fen: &str, hand: &str) -> Scene<Kingdom> {
    scene(fen, hand).with(|public| public.towers = ByColor([squares("e4 e5"), squares("f6 d4")]))
}

#[test]
fn black_places_first_on_a_square_with_no_man_or_tower() {
    let start = Scene::<Kingdom>::start("");
    assert_eq!((start.actor(), start.count_offers()), ("black", 32));
    let next = start.play("tower:d4");
    assert_eq!((next.actor(), next.count_offers(), next.allows("tower:d4")), ("white", 31, false));
}

#[test]
fn four_cards_go_to_white_and_then_four_to_black() {
    let deal = "card:2C card:3C card:4C card:5C card:2D card:3D card:4D card:5D";
    let view = |tags, viewer| {
        Game::load(&format!("[Game \"kingdom\"] {tags} {TOWERS} {deal}"))
            .unwrap()
            .view(viewer)
            .facts
    };
    assert_eq!(view("", Viewer::Seat(Seat::White))["hand"], "2C,3C,4C,5C");
    assert!(!view("", Viewer::Table).contains_key("black-hand"));
    assert_eq!(view(r#"[Hands "open"]"#, Viewer::Table)["black-hand"], "2D,3D,4D,5D");
    assert_eq!(Scene::<Kingdom>::start("").play(TOWERS).play(deal).actor(), "white");
}

#[test]
fn your_own_tower_draws_evenly_from_the_deck() {
    let drawing = among_towers(START, "AS 2C").play("e4");
    assert_eq!((drawing.odds_of("card:KH"), drawing.odds_of("card:AS")), (1.0 / 50.0, 0.0));
    assert_eq!(among_towers(START, "").play("d4").actor(), "black");
}

#[test]
fn a_tower_blocks_nothing_and_is_never_used_up() {
    let scene = among_towers("k7/8/8/8/8/8/8/K3R3 w - -", "");
    assert!(scene.allows("Re7"));
    assert_eq!(scene.play("Re4 card:2C Kb8 Re1 Ka8 Re4").actor(), "chance");
}

#[test]
fn a_card_drawn_in_your_turn_waits_for_the_next() {
    let drawn = among_towers(START, "AS").play("ace roll:2 e4 card:JH");
    assert!(!drawn.allows("heart"));
    assert!(drawn.play("a3 a6").allows("heart"));
}

#[test]
fn a_club_capture_draws() {
    let scene = among_towers("k7/8/8/4p3/4P3/8/8/K7 w - -", "JC");
    assert_eq!(scene.play("club:e4e5").actor(), "chance");
}

#[test]
fn a_heart_move_draws_for_the_opponent_who_may_use_it_at_once() {
    assert!(among_towers(START, "JH").play("heart a3 Nf6 card:AS").allows("ace"));
}

#[test]
fn an_empty_deck_is_refilled_from_the_discards() {
    let scene = among_towers(START, "JH 2C").with(|it| it.discards = Cards::ALL - cards("JH 2C"));
    let drawing = scene.play("heart e4");
    assert_eq!((drawing.count_offers(), drawing.allows("card:JH")), (51, true));
    assert_eq!(drawing.public().discards, Cards::NONE);
}

#[test]
fn with_every_card_in_a_hand_there_is_no_draw() {
    let hoard = Cards::ALL.to_string().replace(',', " ");
    assert_eq!(among_towers(START, &hoard).play("e4").actor(), "black");
}
