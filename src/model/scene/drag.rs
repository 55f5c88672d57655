//! Which of the pointers on a board carries a man. The rest may rest, come and go.

use crate::chess::Square;
use crate::model::fingers::{Point, TAP_DISTANCE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    pub pointer: i32,
    pub from: Square,
    pub origin: Point,
}

#[derive(Default)]
pub struct Drags {
    /// Pointers that are down on a man, and have not yet moved.
    waiting: Vec<Grip>,
    carrier: Option<Grip>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Carry {
    Begins(Square),
    Continues,
}

impl Drags {
    pub fn is_carrying(&self) -> bool {
        self.carrier.is_some()
    }

    pub fn press(&mut self, grip: Grip) {
        self.waiting.push(grip);
    }

    /// `None` unless this pointer carries a man.
    pub fn travel(&mut self, pointer: i32, to: Point) -> Option<Carry> {
        if let Some(carrier) = self.carrier {
            return (carrier.pointer == pointer).then_some(Carry::Continues);
        }
        let has_left = |it: &&Grip| it.pointer == pointer && it.origin.distance(to) >= TAP_DISTANCE;
        let grip = *self.waiting.iter().find(has_left)?;
        // Whatever else was down is resting, on men that may be gone by the time it stirs.
        self.waiting.clear();
        self.carrier = Some(grip);
        Some(Carry::Begins(grip.from))
    }

    /// Says whether this pointer carried a man.
    pub fn release(&mut self, pointer: i32) -> bool {
        self.waiting.retain(|grip| grip.pointer != pointer);
        self.carrier.take_if(|carrier| carrier.pointer == pointer).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f64) -> Point {
        Point { x, y: 0.0 }
    }

    #[test]
    fn the_first_pointer_to_move_carries_whatever_the_others_do() {
        let mut drags = Drags::default();
        drags.press(Grip { pointer: 1, from: Square::A2, origin: at(0.0) });
        drags.press(Grip { pointer: 2, from: Square::E2, origin: at(200.0) });
        assert_eq!(drags.travel(1, at(3.0)), None);
        assert_eq!(drags.travel(2, at(230.0)), Some(Carry::Begins(Square::E2)));
        drags.press(Grip { pointer: 3, from: Square::H2, origin: at(400.0) });
        assert_eq!(drags.travel(3, at(450.0)), None);
        assert!(!drags.release(1));
        assert_eq!(drags.travel(2, at(260.0)), Some(Carry::Continues));
        assert!(drags.release(2));
    }
}
