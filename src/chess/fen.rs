//! Forsyth-Edwards Notation.

use super::moves::MOST_SETS;
use super::{BitBoard, Board, Color, File, Man, Position, Rank, Role, Square, color_name};

/// Why a FEN was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad FEN: {0}")]
pub struct FenError(String);

fn refuse<T>(cause: String) -> Result<T, FenError> {
    Err(FenError(cause))
}

/// A FEN placement in which `symbol` spells each square that is not empty.
pub fn placement_with(symbol: &dyn Fn(Square) -> Option<String>) -> String {
    let mut text = String::new();
    for rank in Rank::ALL.into_iter().rev() {
        for file in File::ALL {
            match (symbol(Square::new(file, rank)), text.bytes().last()) {
                (Some(symbol), _) => text += &symbol,
                (None, Some(gap @ b'1'..=b'7')) => {
                    text.pop();
                    text.push(char::from(gap + 1));
                }
                (None, _) => text.push('1'),
            }
        }
        if rank != Rank::First {
            text.push('/');
        }
    }
    text
}

pub fn placement(board: &Board) -> String {
    placement_with(&|square| board.at(square).map(|man| man.letter().into()))
}

pub fn read_placement(text: &str) -> Result<Board, FenError> {
    let rows: Vec<_> = text.split('/').collect();
    if rows.len() != 8 {
        return refuse(format!("{} ranks instead of 8", rows.len()));
    }
    let mut board = Board::default();
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let mut width = 0;
        for symbol in row.chars() {
            if let Some(gap @ 1..=8) = symbol.to_digit(10) {
                width += gap as usize;
                continue;
            }
            let Some(man) = Man::from_letter(symbol) else {
                return refuse(format!("\"{symbol}\" is not a man"));
            };
            if let Some(file) = File::try_index(width) {
                board.put(Square::new(file, rank), man);
            }
            width += 1;
        }
        if width != 8 {
            return refuse(format!("rank {rank} has {width} squares"));
        }
    }
    Ok(board)
}

/// Reads a position of plain chess. The two move counters may be left out.
pub fn read(text: &str) -> Result<Position, FenError> {
    let fields: Vec<_> = text.split_whitespace().collect();
    let [placement, turn, castling, skipped, ref counters @ ..] = fields[..] else {
        return refuse("it needs placement, turn, castling and en passant fields".into());
    };
    if counters.len() > 2 || counters.iter().any(|counter| counter.parse::<u32>().is_err()) {
        return refuse(format!("\"{}\" are not move counters", counters.join(" ")));
    }
    let board = read_placement(placement)?;
    let Ok(turn) = turn.parse::<Color>() else {
        return refuse(format!("the turn is \"{turn}\", not w or b"));
    };
    for color in Color::ALL {
        if board.men(color, Role::King).len() != 1 {
            return refuse(format!("{} needs exactly one king", color_name(color)));
        }
        if board.color(color).len() as usize > MOST_SETS {
            return refuse(format!("{} has more than {MOST_SETS} men", color_name(color)));
        }
    }
    if !board.king_is_safe(!turn) {
        return refuse("the side that is not to move is in check".into());
    }
    let castling = read_castling(castling, &board)?;
    Ok(Position { board, turn, castling, skipped: read_skipped(skipped, &board, turn)? })
}

fn read_castling(text: &str, board: &Board) -> Result<BitBoard, FenError> {
    let mut rights = BitBoard::EMPTY;
    for letter in text.chars().filter(|&letter| letter != '-') {
        let (color, file) = match Man::from_letter(letter) {
            Some(Man { color, role: Role::King }) => (color, File::H),
            Some(Man { color, role: Role::Queen }) => (color, File::A),
            _ => return refuse(format!("\"{letter}\" is not a castling right")),
        };
        let rook = Square::new(file, Rank::First).relative_to(color);
        if !board.men(color, Role::Rook).has(rook)
            || board.king(color) != Some(Square::E1.relative_to(color))
        {
            return refuse(format!("castling right {letter} needs its king and rook at home"));
        }
        rights |= rook.bitboard();
    }
    Ok(rights)
}

fn read_skipped(text: &str, board: &Board, turn: Color) -> Result<Option<Square>, FenError> {
    let behind_a_pawn = |square: &Square| {
        let pawn = Square::new(square.file(), Rank::Fifth.relative_to(turn));
        square.rank() == Rank::Sixth.relative_to(turn) && board.men(!turn, Role::Pawn).has(pawn)
    };
    match text.parse().ok().filter(behind_a_pawn) {
        None if text != "-" => refuse(format!("no pawn has just stepped over \"{text}\"")),
        skipped => Ok(skipped),
    }
}
