//! The exact odds of wandering, against dice that are rolled and rerolled as on a real board.

use std::collections::HashMap;

use oddboard::chess::Square;
use oddboard::hell::PublicState;
use oddboard::referee::Rng;

use super::hells_turn;

const TURNS: u32 = 40_000;

type Step = (i8, i8);
const SLIDES: [Step; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
/// Knight, camel, giraffe, zebra, dabbaba and alfil.
const LEAPERS: [Step; 6] = [(1, 2), (1, 3), (1, 4), (2, 3), (0, 2), (2, 2)];

fn faces_of((a, b): Step) -> [Step; 8] {
    [(-a, b), (a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a)]
}

/// One roll for the kind of move, the direction and the distance, allowed or not.
fn wander(public: &PublicState, kinds: &[[Step; 8]], rng: &mut Rng) -> Square {
    let from = public.adversary.unwrap();
    let is_open = |to: &Square| {
        !public.men().occupied().has(*to) && (public.is_digging || !public.stones.has(*to))
    };
    let step = |from: Square, (files, ranks): Step| from.try_offset(files, ranks).filter(is_open);
    let kind = loop {
        let kind = rng.pick(kinds).unwrap();
        if kind.iter().any(|&direction| step(from, direction).is_some()) {
            break kind;
        }
    };
    let (direction, mut square) = loop {
        let direction = rng.pick(&kind).unwrap();
        if let Some(square) = step(from, direction) {
            break (direction, square);
        }
    };
    let distance = if kind == SLIDES { 1 + rng.below(8) } else { 1 };
    for _ in 1..distance {
        if !public.stones.has(square) {
            square = step(square, direction).unwrap_or(square);
        }
    }
    square
}

fn assert_odds_match_dice(movement: &str, leapers: usize, board: &str, is_digging: bool) {
    let tags = format!(r#"[Movement "{movement}"] [Kill "no-pawns"] [Temper "cautious"]"#);
    let scene = hells_turn(&tags, board).with(|public| public.is_digging = is_digging);
    let (public, mut rng) = (scene.public(), Rng::new(7));
    let kinds: Vec<_> =
        [SLIDES].into_iter().chain(LEAPERS.map(faces_of)).take(1 + leapers).collect();
    // With no pawns left, White can kill it on any square that White attacks.
    let is_allowed = |square: &Square| {
        let attackers = public.men().attackers(*square, public.walls());
        attackers.is_disjoint(public.men().color(public.position.turn))
    };

    let (mut landings, mut rolls) = (HashMap::<_, u32>::new(), 0);
    for _ in 0..TURNS {
        let attempts = std::iter::repeat_with(|| wander(&public, &kinds, &mut rng));
        let square = attempts.inspect(|_| rolls += 1).find(is_allowed).unwrap();
        *landings.entry(format!("{}{square}", public.adversary.unwrap())).or_default() += 1;
    }
    assert!(rolls > TURNS, "nothing was rerolled on {board}");
    assert_eq!(scene.count_offers(), landings.len(), "{movement} on {board}");
    for (token, count) in landings {
        let expected = scene.odds_of(&token) * f64::from(TURNS);
        let gap = (f64::from(count) - expected).abs();
        assert!(
            gap < 4.5 * expected.sqrt(),
            "{movement} on {board}: {token} {count}, not {expected}"
        );
    }
}

#[test]
fn the_odds_of_wandering_are_those_of_the_dice() {
    let boards = [
        "5k2/8/8/8/3A4/8/7R/7K",
        "**1**1kq/*2***rr/1*1*1***/**3*1*/*1A3**/**1*1***/*1***N1*/1**1*RRK",
        "6k1/8/8/8/8/1*3NR1/1*4K1/A7",
    ];
    for (movement, leapers) in
        [("queen", 0), ("amazon", 1), ("long-leapers", 4), ("all-leapers", 6)]
    {
        for board in boards {
            assert_odds_match_dice(movement, leapers, board, false);
            assert_odds_match_dice(movement, leapers, board, true);
        }
    }
}
