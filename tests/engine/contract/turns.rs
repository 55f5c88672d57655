//! Whose turn it is, and whose comes next.

use oddboard::Seat::{Black, Hell, White};
use oddboard::chess::Color;
use oddboard::{Seat, catalog, hell};

#[test]
fn nobody_holds_the_turn_during_the_set_up() {
    let game = catalog::load(r#"[Game "among-us"] pick:b7,g7 pick:b2,c2 e4"#).unwrap();
    let holders = [0, 1, 2, 3].map(|ply| game.turn_holder(ply));
    assert_eq!(holders, [None, None, Some(Color::White), Some(Color::Black)]);
    assert_eq!([0, 2].map(|index| game.ends_turn(index)), [false, true]);
}

fn coming_seats(rest: &str) -> impl Iterator<Item = Seat> {
    let game = catalog::load(&format!("[Game \"hell\"] {rest}")).unwrap();
    game.public::<hell::Hell>(game.plies()).coming_seats()
}

#[test]
fn the_adversary_takes_turns_at_its_pace_once_it_is_awake() {
    assert!(coming_seats("lair:f3").take(600).all(|seat| seat != Hell));
    assert!(coming_seats("lair:f3 Nf3").take(4).eq([Black, Hell, White, Hell]));
    let slow = coming_seats(r#"[Pace "every-round"] lair:f3 Nf3"#);
    assert!(slow.take(5).eq([Black, Hell, White, Black, Hell]));
}
