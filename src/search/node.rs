use super::{Scope, Score, SearchStep, Side, StepKind, StepStack, Surprise};
use crate::referee::Rng;

/// A state of a two-sided game as one player imagines it.
pub trait Node: Copy {
    /// What a step can be besides a plain move.
    type Kind: StepKind;

    /// Who is to move. A side may take several steps in a row.
    fn side(&self) -> Side;

    /// Equal for states that repeat each other.
    fn key(&self) -> u64;

    /// How many steps back a repetition could lie.
    fn reversible_steps(&self) -> usize;

    /// The score of a game that is over, as far as that shows without listing steps.
    fn ending(&self) -> Option<Score>;

    /// The score when there is no step to take.
    fn score_when_stuck(&self) -> Score;

    /// Whether the side to move must attend to something before the state can be judged.
    fn is_pressed(&self) -> bool;

    fn evaluate(&self) -> Score;

    fn list(&self, scope: Scope, steps: &mut StepStack<Self::Kind>);

    fn play(&mut self, step: SearchStep<Self::Kind>);

    /// What the last step did to the other side, if it was an uncertain one.
    fn surprise(&self) -> Surprise {
        Surprise::Material
    }

    /// The state with the turn given away, where having the turn is surely no burden.
    fn passed(&self) -> Option<Self>;
}

pub fn hash(words: &[u64]) -> u64 {
    let mut hash = 0_u64;
    for word in words {
        hash = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash ^= hash >> 29;
    }
    hash.wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// How many steps [`exercise`] goes before it starts again.
pub const EXERCISE_DEPTH: usize = 80;

/// Walks at random from `start`, making every step of each state on the way, until it has made
/// `nodes` steps or more. Returns how many.
pub fn exercise<N: Node>(start: &N, nodes: u64) -> u64 {
    let (mut rng, mut steps, mut made) = (Rng::new(0), StepStack::default(), 0);
    while made < nodes {
        let mut node = *start;
        for _ in 0..EXERCISE_DEPTH {
            steps.truncate(0);
            node.list(Scope::All, &mut steps);
            if steps.end() == 0 || node.ending().is_some() {
                break;
            }
            for index in 0..steps.end() {
                let mut child = node;
                child.play(steps[index].step);
                std::hint::black_box(&child);
            }
            made += steps.end() as u64;
            node.play(steps[rng.below(steps.end())].step);
        }
    }
    made
}
