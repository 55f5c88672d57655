//! Forsyth-Edwards Notation.

use super::moves::MOST_SETS;
use super::{BitBoard, Board, Color, File, Man, Position, Rank, Role, Square, color_name};

/// Why a FEN was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad FEN: {0}")]
pub struct FenError(Fault);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("it needs placement, turn, castling and en passant fields")]
    MissingFields,
    #[error("{0} ranks instead of 8")]
    RankCount(usize),
    #[error("rank {0} has {1} squares")]
    RankWidth(Rank, usize),
    #[error("\"{0}\" is not a man")]
    UnknownMan(char),
    #[error("\"{0}\" are not move counters")]
    Counters(String),
    #[error("the turn is \"{0}\", not w or b")]
    Turn(String),
    #[error("{} needs exactly one king", color_name(*.0))]
    KingCount(Color),
    #[error("{} has more than {MOST_SETS} men", color_name(*.0))]
    TooManyMen(Color),
    #[error("the side that is not to move is in check")]
    WaitingSideInCheck,
    #[error("\"{0}\" is not a castling right")]
    UnknownCastlingRight(char),
    #[error("castling right {0} needs its king and rook at home")]
    LapsedCastlingRight(char),
    #[error("no pawn has just stepped over \"{0}\"")]
    EnPassant(String),
}

fn refuse<T>(fault: Fault) -> Result<T, FenError> {
    Err(FenError(fault))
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
        return refuse(Fault::RankCount(rows.len()));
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
                return refuse(Fault::UnknownMan(symbol));
            };
            if let Some(file) = File::try_index(width) {
                board.put(Square::new(file, rank), man);
            }
            width += 1;
        }
        if width != 8 {
            return refuse(Fault::RankWidth(rank, width));
        }
    }
    Ok(board)
}

/// Reads a position of plain chess. The two move counters may be left out.
pub fn read(text: &str) -> Result<Position, FenError> {
    let fields: Vec<_> = text.split_whitespace().collect();
    let [placement, turn, castling, skipped, ref counters @ ..] = fields[..] else {
        return refuse(Fault::MissingFields);
    };
    if counters.len() > 2 || counters.iter().any(|counter| counter.parse::<u32>().is_err()) {
        return refuse(Fault::Counters(counters.join(" ")));
    }
    let board = read_placement(placement)?;
    let Ok(turn) = turn.parse::<Color>() else {
        return refuse(Fault::Turn(turn.into()));
    };
    for color in Color::ALL {
        if board.men(color, Role::King).len() != 1 {
            return refuse(Fault::KingCount(color));
        }
        if board.color(color).len() as usize > MOST_SETS {
            return refuse(Fault::TooManyMen(color));
        }
    }
    if !board.king_is_safe(!turn) {
        return refuse(Fault::WaitingSideInCheck);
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
            _ => return refuse(Fault::UnknownCastlingRight(letter)),
        };
        let rook = Square::new(file, Rank::First).relative_to(color);
        if !board.men(color, Role::Rook).has(rook)
            || board.king(color) != Some(Square::E1.relative_to(color))
        {
            return refuse(Fault::LapsedCastlingRight(letter));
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
        None if text != "-" => refuse(Fault::EnPassant(text.into())),
        skipped => Ok(skipped),
    }
}
