//! The shared search, in plain chess.

use oddboard::chess::{Board, Color, Man, Move, Position, Square, fen};
use oddboard::referee::Rng;
use oddboard::search::{Budget, Level, Thinker, choose_chess_move, evaluate, exchange};

fn best_move(start: Position, moves: &[Move]) -> Option<Move> {
    choose_chess_move(start, moves, &mut Thinker::new(Level::Hard, 0, Budget::of_nodes(20_000)))
}

#[test]
fn it_finds_tactics() {
    for (name, text, expected) in [
        ("back rank", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8"),
        ("smothered mate", "r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", "b3g8"),
        ("fork", "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", "d5c7"),
        ("underpromotion", "8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1", "e7e8n"),
    ] {
        let found = best_move(fen::read(text).unwrap(), &[]).unwrap();
        assert_eq!(found.to_string(), expected, "{name}");
    }
}

#[test]
fn it_mates_a_lone_king_with_a_queen_or_a_rook() {
    for text in ["8/8/8/3k4/8/8/8/Q3K3 w - - 0 1", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"] {
        let start = fen::read(text).unwrap();
        let (mut position, mut moves) = (start, Vec::new());
        while let Some(mv) = best_move(start, &moves) {
            position.play(mv);
            moves.push(mv);
            assert!(moves.len() < 100, "no mate from {text}");
        }
        assert!(!position.board.king_is_safe(Color::Black), "stalemate from {text}");
    }
}

#[test]
fn an_exchange_counts_the_men_behind_the_first() {
    let net = |text| exchange(&fen::read(text).unwrap().board, "d2d5".parse().unwrap());
    assert_eq!(net("3r2k1/8/8/3p4/8/8/3R4/6K1 w - - 0 1"), -400);
    assert_eq!(net("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - - 0 1"), 100);
}

#[test]
fn the_evaluation_favours_neither_colour() {
    let (mut position, mut rng) = (Position::START, Rng::new(0));
    for _ in 0..2_000 {
        let mut mirrored = Board::default();
        for (square, man) in position.board.iter() {
            mirrored.put(Square::flip_rank(square), Man::new(!man.color, man.role));
        }
        assert_eq!(evaluate(&position.board, position.turn), evaluate(&mirrored, !position.turn));
        match rng.pick(&position.legal_moves()).filter(|_| position.board.occupied().len() > 3) {
            Some(mv) => _ = position.play(mv),
            None => position = Position::START,
        }
    }
}
