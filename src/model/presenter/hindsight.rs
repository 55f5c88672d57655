use crate::referee::{Referee, Tone, Viewer};

/// What a finished game shows that its players could not see.
#[derive(Default)]
pub struct Hindsight {
    /// Each with the number of actions made by then, in order.
    pub turning_points: Vec<(usize, TurningPoint)>,
    pub charts: Vec<Chart>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TurningPoint {
    /// The table saw it, and the action's own report tells it.
    Seen,
    /// What only hindsight shows, in a sentence.
    Unseen(String),
}

impl Hindsight {
    /// Every dramatic action, and whatever `unseen` finds in the action that led to another ply.
    pub fn from_each_ply(game: &Referee, unseen: fn(&Referee, usize) -> Option<String>) -> Self {
        let turning_point = |ply: usize| {
            let step = game.step(ply - 1, Viewer::Table)?;
            if step.remarks().any(|(topic, _)| topic.tone == Tone::Dramatic) {
                return Some((ply, TurningPoint::Seen));
            }
            Some((ply, TurningPoint::Unseen(unseen(game, ply)?)))
        };
        let turning_points = (1..=game.plies()).filter_map(turning_point).collect();
        Self { turning_points, charts: Vec::new() }
    }
}

/// Named series from 0 to 1, with a value for every ply.
pub struct Chart {
    pub title: String,
    pub rows: Vec<(String, Vec<f32>)>,
}
