//! What a board is told to show, and which moves to accept.

use oddboard::chess::{BitBoard, Board, Color, Man, Move, Square, role_name};
use oddboard::referee::{Event, Referee, Viewer};

/// The fill, the outline, and the colour of details.
pub type Paint = [&'static str; 3];

const WHITE_MAN: Paint = ["#fffdf7", "#1c1a1f", "#1c1a1f"];
const BLACK_MAN: Paint = ["#302e38", "#0b0a0d", "#d9d6e0"];

/// Drawn in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Ground,
    Tint,
    /// What is dragged and what slides. A square has at most one.
    Man,
    /// A man that has just left, drawn only while it fades.
    Ghost,
    Mark,
}

/// A shape of static/art.svg, in some paint.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub layer: Layer,
    pub art: &'static str,
    pub paint: Paint,
}

impl Look {
    pub const LAST_MOVE: Self = Self::tint("#f5d23c66");
    pub const SELECTED: Self = Self::tint("#14854a99");
    pub const CHECK: Self = Self::new(Layer::Tint, "alarm", ["#f01f1f", "none", "none"]);
    pub const STEP: Self = Self::new(Layer::Mark, "dot", ["#0f5c34b3", "#ffffff80", "none"]);
    pub const CAPTURE: Self = Self::new(Layer::Mark, "corners", ["#17b45a", "#ffffffd9", "none"]);
    pub const TARGET: Self = Self::new(Layer::Tint, "frame", ["#ffe06633", "#ffd23f", "none"]);
    pub const CROSS: Self = Self::new(Layer::Mark, "cross", ["none", "#e0242fcc", "none"]);

    pub const fn new(layer: Layer, art: &'static str, paint: Paint) -> Self {
        Self { layer, art, paint }
    }

    pub const fn tint(color: &'static str) -> Self {
        Self::new(Layer::Tint, "tint", [color, "none", "none"])
    }

    pub fn man(man: Man) -> Self {
        Self::new(Layer::Man, role_name(man.role), [WHITE_MAN, BLACK_MAN][man.color as usize])
    }

    /// The side whose man this shows, if it is one.
    pub fn side(&self) -> Option<Color> {
        Color::try_index([WHITE_MAN, BLACK_MAN].iter().position(|&paint| paint == self.paint)?)
    }
}

#[derive(Clone, PartialEq)]
pub struct Sprite {
    pub square: Square,
    pub look: Look,
    /// What it adds to the square's spoken name.
    pub name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub color: &'static str,
}

impl Arrow {
    pub fn advice(mv: Move) -> Self {
        Self { from: mv.from, to: mv.to, color: "#1668dc" }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    pub sprites: Vec<Sprite>,
    /// A few characters written on a square.
    pub notes: Vec<(Square, String)>,
    pub arrows: Vec<Arrow>,
    /// The men that a tap selects.
    pub pickable: BitBoard,
    pub moves: Vec<Move>,
    /// Whether it shows what might be rather than what is.
    pub is_imagined: bool,
}

impl Scene {
    #[inline(never)]
    pub fn put(&mut self, squares: BitBoard, look: Look, name: &str) {
        self.sprites.extend(squares.iter().map(|square| Sprite {
            square,
            look,
            name: name.into(),
        }));
    }

    pub fn put_men(&mut self, board: &Board) {
        for (square, man) in board.iter() {
            self.put(square.bitboard(), Look::man(man), &man.to_string());
        }
    }

    /// Marks the last move of a player, and draws what anything else has done since as an arrow.
    pub fn mark_latest(&mut self, game: &Referee, ply: usize) {
        /// The most actions that can follow a move before the next.
        const LOOK_BACK: usize = 8;
        for step in
            (0..ply).rev().take(LOOK_BACK).filter_map(|index| game.step(index, Viewer::Table))
        {
            let is_by_player = step.actor.seat().is_some_and(|seat| seat.color().is_some());
            let mut touched = BitBoard::EMPTY;
            for event in &step.events {
                match *event {
                    Event::Moved { from, to } if is_by_player => {
                        touched |= from.bitboard() | to.bitboard()
                    }
                    Event::Removed { square, .. } | Event::Appeared { square } if is_by_player => {
                        touched |= square.bitboard()
                    }
                    Event::Moved { from, to } => {
                        self.arrows.push(Arrow { from, to, color: "#dcffe6" })
                    }
                    Event::Struck { from, to } => {
                        self.arrows.push(Arrow { from, to, color: "#e0242f" })
                    }
                    _ => {}
                }
            }
            if !touched.is_empty() {
                return self.put(touched, Look::LAST_MOVE, "");
            }
        }
    }

    /// Lights the squares that a tap would choose.
    pub fn light(&mut self, squares: BitBoard) {
        self.put(squares, Look::TARGET, "can be chosen");
    }

    pub fn destinations(&self, from: Square) -> BitBoard {
        self.moves.iter().filter(|mv| mv.from == from).map(|mv| mv.to).collect()
    }

    /// Marks the selected man and where it can go.
    pub fn select(&mut self, from: Square) {
        let men = self.sprites.iter().filter(|sprite| sprite.look.layer == Layer::Man);
        let (occupied, to) =
            (men.map(|man| man.square).collect::<BitBoard>(), self.destinations(from));
        self.put(from.bitboard(), Look::SELECTED, "selected");
        self.put(to - occupied, Look::STEP, "possible move");
        self.put(to & occupied, Look::CAPTURE, "possible capture");
    }

    /// The sprites of one square, from the ground up.
    pub fn on(&self, square: Square) -> Vec<&Sprite> {
        let mut stack: Vec<&Sprite> = Vec::new();
        for sprite in self.sprites.iter().filter(|sprite| sprite.square == square) {
            stack.insert(
                stack.partition_point(|below| below.look.layer <= sprite.look.layer),
                sprite,
            );
        }
        stack
    }
}

/// A square's column and row on the screen.
pub fn place(square: Square, bottom: Color) -> (i32, i32) {
    let (file, rank) = (square.file() as i32, square.rank() as i32);
    if bottom == Color::White { (file, 7 - rank) } else { (7 - file, rank) }
}

pub fn square_at(column: i32, row: i32, bottom: Color) -> Option<Square> {
    let index =
        ((0..8).contains(&column) && (0..8).contains(&row)).then_some((7 - row) * 8 + column)?;
    Square::try_index(if bottom == Color::White { index } else { 63 - index } as usize)
}
