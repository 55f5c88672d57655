mod adversary;
mod cage;
mod converts;
mod dice;
mod kills;
mod oracle;
mod players;
mod reasons;

use oddboard::chess::{BitBoard, Board, Man, Square};
use oddboard::hell::{Hell, Mood, Phase, PublicState};

use super::Scene;

/// White to move on `board`, written as `inspect` writes it. An Adversary has had a turn, stands on
/// its lair, and acts after White's move.
fn scene(tags: &str, board: &str) -> Scene<Hell> {
    let mut public = PublicState {
        phase: Phase::Players,
        stones: BitBoard::EMPTY,
        ..Scene::<Hell>::start(tags).public()
    };
    public.position.board = Board::default();
    let (mut index, mut is_convert) = (0, false);
    for symbol in board.split('/').rev().flat_map(str::chars) {
        let square = Square::index(index);
        match (symbol, Man::from_letter(symbol)) {
            ('*', _) => public.stones |= square.bitboard(),
            ('A', _) => (public.adversary, public.lair) = (Some(square), Some(square)),
            (_, Some(man)) if is_convert => public.converts.put(square, man),
            (_, Some(man)) => public.position.board.put(square, man),
            _ => {}
        }
        is_convert = symbol == '+';
        index += symbol.to_digit(10).map_or(usize::from(!is_convert), |gap| gap as usize);
    }
    assert_eq!(index, 64, "{board}");
    public.position.castling = BitBoard::EMPTY;
    Scene(Hell::imagine(&public, None))
        .with(|it| (it.has_had_a_turn, it.moves_before_adversary) = (true, 1))
}

/// As [`scene`], but Hell acts first.
fn hells_turn(tags: &str, board: &str) -> Scene<Hell> {
    scene(tags, board).with(|public| public.phase = Phase::Adversary(Mood::Hunt))
}

impl Scene<Hell> {
    fn with(self, change: impl FnOnce(&mut PublicState)) -> Self {
        let mut public = self.public();
        change(&mut public);
        Self(Hell::imagine(&public, self.0.lair()))
    }
}
