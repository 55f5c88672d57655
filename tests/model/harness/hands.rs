//! What a person does to the table.

use oddboard::chess::{Color, Square};
use oddboard::model::Millis;
use oddboard::model::play::{Command, Key, Peek};
use oddboard::model::scene::Gesture;

use super::{Tab, controls};

fn square(name: &str) -> Square {
    name.parse().unwrap_or_else(|_| panic!("{name} is not a square"))
}

impl Tab {
    /// Taps squares, such as `b7 g7`.
    pub fn tap(&mut self, squares: &str) {
        for name in squares.split_whitespace() {
            self.send(Command::Gesture(Gesture::Tap(square(name))));
        }
    }

    /// Makes moves, such as `e2e4 e7e5`, with two taps each.
    pub fn make(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            self.tap(&mv[..2]);
            self.tap(&mv[2..]);
        }
    }

    /// Presses the control with this label, or else the first whose label starts so.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let controls = controls(&self.screen());
        let exact = controls.iter().find(|control| control.label == label);
        let Some(control) = exact.or(controls.iter().find(|it| it.label.starts_with(label))) else {
            let labels: Vec<_> = controls.iter().map(|control| &control.label).collect();
            panic!("no {label:?} among {labels:?}");
        };
        let Some(command) = control.press.clone() else { panic!("{label:?} is disabled") };
        self.send(command);
    }

    #[track_caller]
    pub fn press_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    pub fn key(&mut self, key: Key) {
        self.send(Command::Key(key));
    }

    pub fn tap_clock(&mut self) {
        self.send(Command::TogglePause);
    }

    pub fn peek(&mut self, color: Color, peek: Peek) {
        self.send(Command::Peek(color, peek));
    }

    /// Keeps a finger on a reveal button for `time`, and lifts it.
    pub fn hold(&mut self, color: Color, time: Millis) {
        self.peek(color, Peek::Touch);
        self.wait(time);
        self.peek(color, Peek::Lift);
    }

    /// Starts a vote kick, whose outcome is then held in suspense.
    pub fn kick(&mut self, pawn: &str) {
        self.press("Vote kick");
        self.tap(pawn);
        self.press("Kick");
    }
}
