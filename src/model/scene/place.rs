use crate::chess::{Color, File, Rank, Square};

/// Where a square is on the screen, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub column: i32,
    pub row: i32,
}

impl Place {
    pub fn of(square: Square, bottom: Color) -> Self {
        let (file, rank) = (square.file() as i32, square.rank() as i32);
        match bottom {
            Color::White => Self { column: file, row: 7 - rank },
            Color::Black => Self { column: 7 - file, row: rank },
        }
    }

    /// `None` off the board.
    pub fn square(self, bottom: Color) -> Option<Square> {
        let file = File::try_index(self.column.try_into().ok()?)?;
        let rank = Rank::try_index(self.row.try_into().ok()?)?;
        Some(match bottom {
            Color::White => Square::new(file, rank.flip()),
            Color::Black => Square::new(file.flip(), rank),
        })
    }

    pub fn is_dark(self) -> bool {
        (self.column + self.row) % 2 == 1
    }
}
