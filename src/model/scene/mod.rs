//! What a board is told to show, and which moves to accept. It knows no rules.

mod canvas;
mod diagram;
mod drag;
mod look;
mod marks;
mod place;
mod selection;

pub use canvas::{Canvas, Edits, Face, Mover, Picture};
pub use diagram::{Diagram, SquareColors};
pub use drag::{Carry, Drags, Grip};
pub use look::{Layer, Look, Paint};
pub use marks::{Drawing, judgement, landing};
pub use place::Place;
pub use selection::{Choice, Gesture, answers_at_once, choose};

use super::Millis;
use crate::chess::{BitBoard, Board, Color, Move, Square};
use crate::referee::{Event, Referee, Viewer};

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub square: Square,
    pub look: Look,
    /// What it adds to the square's spoken name.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub sprites: Vec<Sprite>,
    /// A few characters written on a square.
    pub notes: Vec<(Square, String)>,
    pub arrows: Vec<Arrow>,
    /// What a square's spoken name adds, for things that are no sprite.
    pub descriptions: Vec<(Square, String)>,
    /// The men that a tap selects.
    pub pickable: BitBoard,
    pub moves: Vec<Move>,
    pub selected: Option<Square>,
    /// Whether it shows what might be rather than what is.
    pub is_imagined: bool,
}

/// What the last action set in motion.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Motion {
    /// Differs from one action to the next, which restarts the animation.
    pub stamp: usize,
    pub slides: Vec<(Square, Square)>,
    pub arrivals: BitBoard,
    /// Where the ground rises.
    pub built: BitBoard,
    /// How long it waits for a spectacle.
    pub delay: Millis,
}

impl Motion {
    /// Where the man that slides to `square` comes from.
    fn origin_of(&self, square: Square) -> Option<Square> {
        self.slides.iter().find(|&&(_, to)| to == square).map(|&(from, _)| from)
    }
}

/// A board that answers to fingers and keys.
#[derive(Clone, Debug, PartialEq)]
pub struct LiveBoard {
    pub scene: Scene,
    pub motion: Motion,
    pub bottom: Color,
    pub colors: SquareColors,
    pub has_coordinates: bool,
    pub turns_far_men: bool,
    /// Whether a finger that comes down on it may be about to scroll a page instead.
    pub may_be_swiped: bool,
    pub drawing: Drawing,
}

impl Scene {
    pub fn put(&mut self, squares: impl IntoIterator<Item = Square>, look: Look, name: &str) {
        let sprite = |square| Sprite { square, look, name: name.into() };
        self.sprites.extend(squares.into_iter().map(sprite));
    }

    pub fn put_men(&mut self, board: &Board) {
        let sprite = |(square, man)| Sprite { square, look: Look::man(man), name: man.to_string() };
        self.sprites.extend(board.iter().map(sprite));
    }

    /// Marks the last move of a player, and draws what anything else has done since as an arrow.
    pub fn mark_latest(&mut self, game: &Referee, ply: usize) {
        /// The most actions that can follow a move before the next.
        const LOOK_BACK: usize = 8;
        let steps = (0..ply).rev().take(LOOK_BACK).filter_map(|it| game.step(it, Viewer::Table));
        for step in steps {
            let is_by_player = step.actor.seat().is_some_and(|seat| seat.color().is_some());
            let mut touched = BitBoard::EMPTY;
            for event in &step.events {
                match *event {
                    Event::Moved { from, to } if is_by_player => {
                        touched |= from.bitboard() | to.bitboard();
                    }
                    Event::Removed { square, .. } | Event::Appeared { square } if is_by_player => {
                        touched |= square.bitboard();
                    }
                    Event::Moved { from, to } => {
                        self.arrows.push(Arrow { from, to, color: "#dcffe6" });
                    }
                    Event::Struck { from, to } => {
                        self.arrows.push(Arrow { from, to, color: "#e0242f" });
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

    /// Shows the man of `mv` on his new square, and nothing else of what the move would do.
    pub fn carry(&mut self, mv: Move) {
        let is_carried = |sprite: &Sprite| matches!(sprite.look.layer, Layer::Man | Layer::Costume);
        self.sprites.retain(|sprite| sprite.square != mv.to || !is_carried(sprite));
        let carried = self.sprites.iter_mut().filter(|it| it.square == mv.from && is_carried(it));
        carried.for_each(|sprite| sprite.square = mv.to);
    }

    pub fn destinations(&self, from: Square) -> BitBoard {
        self.moves.iter().filter(|mv| mv.from == from).map(|mv| mv.to).collect()
    }

    /// Marks the selected man and where it can go.
    pub fn select(&mut self, from: Square) {
        let men = self.sprites.iter().filter(|sprite| sprite.look.layer == Layer::Man);
        let occupied: BitBoard = men.map(|man| man.square).collect();
        let to = self.destinations(from);
        self.selected = Some(from);
        self.put([from], Look::SELECTED, "selected");
        self.put(to - occupied, Look::STEP, "possible move");
        self.put(to & occupied, Look::CAPTURE, "possible capture");
    }

    pub fn on(&self, square: Square) -> impl Iterator<Item = &Sprite> + Clone {
        self.sprites.iter().filter(move |sprite| sprite.square == square)
    }

    pub fn man_on(&self, square: Square) -> Option<&Sprite> {
        self.on(square).find(|sprite| sprite.look.layer == Layer::Man)
    }

    fn note_on(&self, square: Square) -> Option<&str> {
        self.notes.iter().find(|(other, _)| *other == square).map(|(_, note)| note.as_str())
    }

    fn descriptions_of(&self, square: Square) -> impl Iterator<Item = &str> {
        let own = self.descriptions.iter().filter(move |(other, _)| *other == square);
        own.map(|(_, words)| words.as_str())
    }

    /// The squares on which `other` shows something else.
    pub fn differences(&self, other: &Self) -> BitBoard {
        let differs = |&it: &Square| {
            !self.on(it).eq(other.on(it))
                || self.note_on(it) != other.note_on(it)
                || !self.descriptions_of(it).eq(other.descriptions_of(it))
        };
        Square::ALL.into_iter().filter(differs).collect()
    }

    /// The sprites of one square, from the ground up.
    pub fn stack_on(&self, square: Square) -> Vec<&Sprite> {
        let of_layer = |layer| self.on(square).filter(move |sprite| sprite.look.layer == layer);
        Layer::ALL.into_iter().flat_map(of_layer).collect()
    }

    /// "e4, white pawn, selected"
    pub fn spoken_name(&self, square: Square) -> String {
        let marks = self.stack_on(square).into_iter().filter(|it| it.look.layer != Layer::Man);
        let marks = marks.map(|sprite| sprite.name.as_str()).chain(self.note_on(square));
        let marks = marks.chain(self.descriptions_of(square));
        let man = self.man_on(square).map_or("empty", |man| &man.name);
        let parts: Vec<_> = [man].into_iter().chain(marks).filter(|it| !it.is_empty()).collect();
        format!("{square}, {}", parts.join(", "))
    }
}
