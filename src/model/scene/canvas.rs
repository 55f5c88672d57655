//! The fewest edits that turn the board on the screen into the next one.
//!
//! Whatever is at rest is its square's background, so a tap needs no layout and the browser has few
//! things to search and paint. Only what the last action moved is an element of its own.

use std::fmt;

use super::{Layer, LiveBoard, Look, Motion, Paint, Place};
use crate::chess::{BitBoard, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    pub look: Look,
    is_turned: bool,
    is_faint: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub name: String,
    /// From the ground up.
    pub pictures: Vec<Picture>,
}

/// Something in motion. The style sheet moves it by its class.
#[derive(Clone, Debug, PartialEq)]
pub struct Mover {
    pub class: &'static str,
    pub style: String,
    pub pictures: Vec<Picture>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Edits {
    pub squares: Vec<(Square, Face)>,
    /// They replace the last ones, unless those are to go on.
    pub movers: Option<Vec<Mover>>,
}

/// What is on the screen. The board's way up must not change.
#[derive(Default)]
pub struct Canvas {
    board: Option<LiveBoard>,
    lifted: Option<Square>,
    movers: Vec<Mover>,
    /// The squares that they belong to.
    stirred: BitBoard,
}

impl Picture {
    pub const UNDER: &str = "under";
    pub const MAN: &str = "man";
    pub const OVER: &str = "over";

    pub fn upright(look: Look) -> Self {
        Self { look, is_turned: false, is_faint: false }
    }

    /// Which of a square's three backgrounds it is in. A man's own stays as marks come and go.
    pub fn slot(self) -> &'static str {
        match self.look.layer {
            Layer::Ground | Layer::Tint => Self::UNDER,
            Layer::Man | Layer::Costume | Layer::Ghost => Self::MAN,
            Layer::Mark => Self::OVER,
        }
    }
}

/// As static/app/pictures.js reads it.
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Look { art, paint: Paint { fill, outline, detail }, .. } = self.look;
        let turn = if self.is_turned { "180" } else { "0" };
        let opacity = if self.is_faint { ".3" } else { "1" };
        write!(f, "{art} {fill} {outline} {detail} {turn} {opacity}")
    }
}

/// The class of the mover that `layer` of `square` is part of, if it moves.
fn movement(motion: &Motion, square: Square, layer: Layer) -> Option<&'static str> {
    match layer {
        Layer::Ground if motion.built.has(square) => Some("building"),
        Layer::Man | Layer::Costume if motion.arrivals.has(square) => Some("arriving"),
        Layer::Man | Layer::Costume if motion.origin_of(square).is_some() => Some("sliding"),
        Layer::Ghost => Some("vanishing"),
        _ => None,
    }
}

fn pictures(
    board: &LiveBoard,
    square: Square,
    lifted: Option<Square>,
) -> impl Iterator<Item = Picture> {
    board.scene.stack_on(square).into_iter().map(move |sprite| Picture {
        look: sprite.look,
        is_turned: board.turns_far_men && sprite.look.side == Some(!board.bottom),
        is_faint: lifted == Some(square)
            && matches!(sprite.look.layer, Layer::Man | Layer::Costume),
    })
}

/// The movers of `board`, and their squares.
fn movers(board: &LiveBoard, lifted: Option<Square>) -> (Vec<Mover>, BitBoard) {
    let LiveBoard { scene, motion, bottom, .. } = board;
    let moving =
        scene.sprites.iter().filter(|it| movement(motion, it.square, it.look.layer).is_some());
    let (mut movers, stirred) =
        (Vec::<Mover>::new(), moving.map(|sprite| sprite.square).collect::<BitBoard>());
    for square in stirred {
        let [to, from] =
            [square, motion.origin_of(square).unwrap_or(square)].map(|it| Place::of(it, *bottom));
        let style = format!(
            "--column:{};--row:{};--from:{}00%,{}00%;--delay:{}ms",
            to.column,
            to.row,
            from.column - to.column,
            from.row - to.row,
            motion.delay
        );
        for picture in pictures(board, square, lifted) {
            let Some(class) = movement(motion, square, picture.look.layer) else { continue };
            match movers.last_mut().filter(|last| last.class == class && last.style == style) {
                Some(mover) => mover.pictures.push(picture),
                None => movers.push(Mover { class, style: style.clone(), pictures: vec![picture] }),
            }
        }
    }
    (movers, stirred)
}

impl Canvas {
    /// `lifted` is the square of a man that is being dragged.
    pub fn draw(&mut self, board: &LiveBoard, lifted: Option<Square>) -> Edits {
        let old = self.board.as_ref().filter(|old| old.turns_far_men == board.turns_far_men);
        let mut changed = old.map_or(BitBoard::FULL, |old| old.scene.differences(&board.scene));
        changed |= self.lifted.into_iter().chain(lifted).collect::<BitBoard>();

        let identity = |it: &LiveBoard| (it.motion.stamp, it.motion.built);
        let is_new_motion = self.board.as_ref().is_some_and(|old| identity(old) != identity(board));
        let (mut movers, mut stirred) = movers(board, lifted);
        // Any other change to a motion, such as a skip, ends it.
        if !is_new_motion && movers != self.movers {
            (movers, stirred) = Default::default();
        }
        let is_replaced = is_new_motion || movers != self.movers;
        if is_replaced {
            changed |= self.stirred | stirred;
        }

        let face = |square| {
            let rests = |it: &Picture| match movement(&board.motion, square, it.look.layer) {
                Some(_) => it.look.layer != Layer::Ghost && !stirred.has(square),
                None => true,
            };
            let pictures = pictures(board, square, lifted).filter(rests).collect();
            (square, Face { name: board.scene.spoken_name(square), pictures })
        };
        let edits = Edits {
            squares: changed.iter().map(face).collect(),
            movers: is_replaced.then(|| movers.clone()),
        };
        *self = Self { board: Some(board.clone()), lifted, movers, stirred };
        edits
    }
}
