//! The geometry of sets of squares.

use crate::chess::{BitBoard, Color, File, Square};
use crate::search::Score;

pub fn count(squares: BitBoard) -> Score {
    squares.len() as Score
}

/// From 0 at the edge to 3 in the middle.
pub fn inwardness(line: Score) -> Score {
    line.min(7 - line)
}

/// From 0 in a corner to 6 in the centre.
pub fn centrality(square: Square) -> Score {
    inwardness(square.file() as Score) + inwardness(square.rank() as Score)
}

pub fn forward(squares: BitBoard, color: Color, ranks: u32) -> BitBoard {
    BitBoard(if color == Color::White {
        squares.0 << (8 * ranks)
    } else {
        squares.0 >> (8 * ranks)
    })
}

pub fn all_ahead(squares: BitBoard, color: Color) -> BitBoard {
    let mut ahead = forward(squares, color, 1);
    ahead |= forward(ahead, color, 1);
    ahead |= forward(ahead, color, 2);
    ahead | forward(ahead, color, 4)
}

pub fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}
