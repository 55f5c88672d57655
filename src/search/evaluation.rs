//! How good a placement of men is, as in chess.

use super::Score;
use crate::chess::{BitBoard, Board, Color, File, Role, Square, attacks, king_steps};

/// The sum of the pieces' weights at the start, which falls to nothing as they are traded.
const OPENING: Score = 24;
const TEMPO: Score = 12;

/// A term's worth with all pieces on the board, and with none.
#[derive(Clone, Copy, Default)]
struct Tally {
    early: Score,
    late: Score,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, count: Score, early: Score, late: Score) {
        self.early += count * early;
        self.late += count * late;
    }
}

#[inline(always)]
fn count(squares: BitBoard) -> Score {
    squares.len() as Score
}

/// From 0 at the edge to 3 in the middle.
#[inline(always)]
fn inwardness(line: Score) -> Score {
    line.min(7 - line)
}

/// From 0 in a corner to 6 in the centre.
#[inline(always)]
pub fn centrality(square: Square) -> Score {
    inwardness(square.file() as Score) + inwardness(square.rank() as Score)
}

#[inline(always)]
fn forward(squares: BitBoard, color: Color, ranks: u32) -> BitBoard {
    BitBoard(if color == Color::White {
        squares.0 << (8 * ranks)
    } else {
        squares.0 >> (8 * ranks)
    })
}

#[inline(always)]
fn all_ahead(squares: BitBoard, color: Color) -> BitBoard {
    let mut ahead = forward(squares, color, 1);
    ahead |= forward(ahead, color, 1);
    ahead |= forward(ahead, color, 2);
    ahead | forward(ahead, color, 4)
}

#[inline(always)]
fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

/// The score for `us`, who are to move.
pub fn evaluate(board: &Board, us: Color) -> Score {
    let (ours, theirs) = (tally(board, us), tally(board, !us));
    let stage = (force(board, us) + force(board, !us)).min(OPENING);
    let (early, late) = (ours.early - theirs.early, ours.late - theirs.late);
    let score = (early * stage + late * (OPENING - stage)) / OPENING;
    let leader = if score > 0 { us } else { !us };
    let cannot_break_through = board.men(leader, Role::Pawn).is_empty()
        && force(board, leader) - force(board, !leader) < 2;
    TEMPO + if cannot_break_through { score / 4 } else { score }
}

#[inline(always)]
fn force(board: &Board, color: Color) -> Score {
    count(board.men(color, Role::Knight) | board.men(color, Role::Bishop))
        + 2 * count(board.men(color, Role::Rook))
        + 4 * count(board.men(color, Role::Queen))
}

fn tally(board: &Board, us: Color) -> Tally {
    let mut tally = Tally::default();
    if let (Some(king), Some(enemy_king)) = (board.king(us), board.king(!us)) {
        add_pawns(&mut tally, board, us, king, enemy_king);
        add_pieces(&mut tally, board, us, enemy_king);
        add_king(&mut tally, board, us, king, enemy_king);
    }
    tally
}

#[inline(always)]
fn add_pawns(tally: &mut Tally, board: &Board, us: Color, king: Square, enemy_king: Square) {
    const CENTRE: BitBoard = BitBoard(0x0000_0018_1800_0000);
    const WIDE_CENTRE: BitBoard = BitBoard(0x0000_183c_3c18_0000);
    let (pawns, enemies) = (board.men(us, Role::Pawn), board.men(!us, Role::Pawn));
    let (ahead, behind) = (all_ahead(pawns, us), all_ahead(pawns, !us));
    let guarded = forward(beside(pawns), us, 1);
    tally.add(count(pawns), 80, 105);
    tally.add(count(pawns & CENTRE), 14, 0);
    tally.add(count(pawns & WIDE_CENTRE), 8, 2);
    tally.add(count(pawns & behind), -10, -20);
    tally.add(count(pawns - beside(ahead | behind)), -10, -12);
    tally.add(count(pawns & (guarded | beside(pawns))), 5, 6);
    tally.add(count(guarded & (board.color(!us) - enemies)), 40, 35);

    let watched = all_ahead(enemies | beside(enemies), !us);
    for pawn in pawns - watched - behind {
        let rank = pawn.rank().relative_to(us) as Score;
        let is_blocked = !forward(pawn.bitboard(), us, 1).is_disjoint(board.occupied());
        tally.add(rank * rank, 2, if is_blocked { 2 } else { 4 });
        let escort =
            2 * Score::from(king_steps(enemy_king, pawn)) - Score::from(king_steps(king, pawn));
        tally.add((escort - 3) * (rank - 2).max(0), 0, 3);
    }
}

#[inline(always)]
fn add_pieces(tally: &mut Tally, board: &Board, us: Color, enemy_king: Square) {
    let (occupied, pawns) = (board.occupied(), board.role(Role::Pawn));
    let unsafe_squares = forward(beside(board.men(!us, Role::Pawn)), !us, 1);
    let room = !(board.color(us) | unsafe_squares);
    let court = attacks::king(enemy_king) | forward(attacks::king(enemy_king), !us, 1);
    let (mut besiegers, mut pressure) = (0, 0);
    let mut mobility = |reach: BitBoard, menace: Score| {
        besiegers += Score::from(!reach.is_disjoint(court));
        pressure += menace * count(reach & court);
        count(reach & room)
    };
    let is_home = |square: Square| Score::from(square.rank().relative_to(us) as Score == 0);

    for knight in board.men(us, Role::Knight) {
        tally.add(1, 285, 275);
        tally.add(centrality(knight), 6, 6);
        tally.add(mobility(attacks::knight(knight), 3), 4, 3);
        tally.add(is_home(knight), -8, 0);
    }
    let bishops = board.men(us, Role::Bishop);
    for bishop in bishops {
        tally.add(1, 305, 295);
        tally.add(mobility(attacks::bishop(bishop, occupied), 2), 5, 4);
        tally.add(is_home(bishop), -16, 0);
    }
    tally.add(Score::from(bishops.len() > 1), 25, 45);
    for rook in board.men(us, Role::Rook) {
        let on_file = pawns & rook.file().bitboard();
        tally.add(1, 450, 520);
        tally.add(mobility(attacks::rook(rook, occupied), 3), 3, 4);
        tally.add(
            Score::from(on_file.is_empty()) + Score::from(on_file.is_disjoint(board.color(us))),
            14,
            4,
        );
        tally.add(Score::from(rook.rank().relative_to(us) as Score == 6), 10, 18);
    }
    for queen in board.men(us, Role::Queen) {
        tally.add(1, 950, 970);
        tally.add(mobility(attacks::queen(queen, occupied), 4), 1, 4);
    }
    // One piece alone seldom mates.
    tally.add(pressure * besiegers.min(4) * besiegers.min(3) / 3, 2, 0);
}

#[inline(always)]
fn add_king(tally: &mut Tally, board: &Board, us: Color, king: Square, enemy_king: Square) {
    let pawns = board.men(us, Role::Pawn);
    let front = king.bitboard() | beside(king.bitboard());
    tally.add(centrality(king), 0, 9);
    tally.add((king.rank().relative_to(us) as Score).min(3), -25, 0);
    tally.add([1, 2, 1, -1, -1, -1, 2, 1][king.file() as usize], 12, 0);
    tally.add(count(pawns & forward(front, us, 1)), 16, 0);
    tally.add(count(pawns & forward(front, us, 2)), 9, 0);
    tally.add(Score::from(pawns.is_disjoint(king.file().bitboard())), -20, 0);
    if force(board, us) >= force(board, !us) + 2 && force(board, !us) <= 1 {
        // Mate needs the lone king at the edge and ours close by.
        tally.add(7 - Score::from(king_steps(king, enemy_king)), 14, 14);
        tally.add(6 - centrality(enemy_king), 12, 12);
    }
}
