//! The squares that a man attacks.
//!
//! Sliders use kindergarten bitboards. Their 9 KB of tables suit a download far better than the
//! 700 KB that magic bitboards need.

pub use cozy_chess::{
    get_between_rays as between, get_bishop_rays as bishop_rays, get_king_moves as king,
    get_knight_moves as knight, get_line_rays as line, get_pawn_attacks as pawn,
    get_rook_rays as rook_rays,
};

use super::{BitBoard, Man, Role, Square};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_B: u64 = FILE_A << 1;
const INNER_FILE_A: u64 = FILE_A & 0x00ff_ffff_ffff_ff00;
/// Multiplying by the diagonal c2-h7 gathers the a-file's inner squares in the top six bits.
const GATHER_FILE: u64 = 0x0080_4020_1008_0400;

/// The squares seen from `square` both ways along one line, up to and including a blocker.
const fn sight(square: usize, files: i32, ranks: i32, occupied: u64) -> u64 {
    let mut seen = 0;
    let mut sign = -1;
    while sign <= 1 {
        let (mut file, mut rank) = (square as i32 % 8, square as i32 / 8);
        loop {
            file += sign * files;
            rank += sign * ranks;
            if file < 0 || file > 7 || rank < 0 || rank > 7 {
                break;
            }
            seen |= 1 << (rank * 8 + file);
            if occupied >> (rank * 8 + file) & 1 == 1 {
                break;
            }
        }
        sign += 2;
    }
    seen
}

const fn file_index(occupied_on_file_a: u64) -> usize {
    ((occupied_on_file_a & INNER_FILE_A).wrapping_mul(GATHER_FILE) >> 58) as usize
}

struct Tables {
    /// By file and inner occupancy: the attacks along a rank, copied to every rank.
    across: [[u64; 64]; 8],
    /// By rank and inner occupancy: the attacks along the a-file.
    along: [[u64; 64]; 8],
    diagonals: [[u64; 2]; 64],
}

static TABLES: Tables = {
    let mut tables = Tables { across: [[0; 64]; 8], along: [[0; 64]; 8], diagonals: [[0; 2]; 64] };
    let mut on_file: u64 = 0;
    let mut n = 0;
    while n < 64 {
        tables.diagonals[n] = [sight(n, 1, 1, 0), sight(n, 1, -1, 0)];
        let mut place = 0;
        while place < 8 {
            tables.across[place][n] = sight(place, 1, 0, (n as u64) << 1) * FILE_A;
            tables.along[place][file_index(on_file)] = sight(place * 8, 0, 1, on_file);
            place += 1;
        }
        // Steps through the 64 subsets of the inner file.
        on_file = on_file.wrapping_sub(INNER_FILE_A) & INNER_FILE_A;
        n += 1;
    }
    tables
};

pub fn bishop(square: Square, occupied: BitBoard) -> BitBoard {
    let across = &TABLES.across[square as usize & 7];
    let [rising, falling] = TABLES.diagonals[square as usize];
    let rising_index = (occupied.0 & rising).wrapping_mul(FILE_B) >> 58;
    let falling_index = (occupied.0 & falling).wrapping_mul(FILE_B) >> 58;
    BitBoard(across[rising_index as usize] & rising | across[falling_index as usize] & falling)
}

#[inline(always)] // Speeds Hell's search as wasm by 10%.
pub fn rook(square: Square, occupied: BitBoard) -> BitBoard {
    let (file, rank) = (square as usize & 7, square as usize >> 3);
    let rank_index = (occupied.0 >> (rank * 8 + 1)) as usize & 63;
    let across = TABLES.across[file][rank_index] & 0xff << (rank * 8);
    BitBoard(across | TABLES.along[rank][file_index(occupied.0 >> file)] << file)
}

pub fn queen(square: Square, occupied: BitBoard) -> BitBoard {
    rook(square, occupied) | bishop(square, occupied)
}

/// `squares`, and all that lie a king's step from one of them.
pub fn surroundings(BitBoard(squares): BitBoard) -> BitBoard {
    let row = squares | (squares << 1 & !FILE_A) | (squares & !FILE_A) >> 1;
    BitBoard(row | row << 8 | row >> 8)
}

/// What `man` attacks from `square`.
#[inline(always)] // Speeds Hell's search as wasm by 15%.
pub fn of(man: Man, square: Square, occupied: BitBoard) -> BitBoard {
    match man.role {
        Role::Pawn => pawn(square, man.color),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => queen(square, occupied),
        Role::King => king(square),
    }
}
