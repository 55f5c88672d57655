//! Which two of its own pawns a player should suspect.

use super::node::AmongUsNode;
use super::{appeal, tells};
use crate::among_us::{Action, AmongUs, PublicState, View};
use crate::chess::{BitBoard, Color, Square};
use crate::referee::{Briefing, Rules, Seat, Winner};
use crate::search::RootAction;

/// Behaviour can be a bluff, so it never shifts the odds of a pair beyond these factors.
const LEAST_TILT: f32 = 0.02;
const MOST_TILT: f32 = 8.0;

/// The game as it would stand, had the opponent made one particular pick.
#[derive(Clone, Copy)]
struct World {
    truth: AmongUs,
    prior: f32,
    tilt: f32,
}

impl World {
    fn weight(&self) -> f32 {
        self.prior * self.tilt
    }
}

fn total_weight(worlds: &[World]) -> f32 {
    worlds.iter().map(World::weight).sum()
}

/// Those of the 28 possible picks that fit everything seen.
pub(super) struct Belief {
    viewer: Color,
    worlds: Vec<World>,
}

impl Belief {
    /// The belief of a player whose game is still running.
    pub fn of(briefing: &Briefing<AmongUs>) -> Self {
        let mut belief = Self::follow(briefing, &mut |_| {});
        belief.note_that_play_goes_on();
        belief
    }

    /// Goes through the game, and shows `visit` the belief before each action.
    fn follow(briefing: &Briefing<AmongUs>, visit: &mut dyn FnMut(&Self)) -> Self {
        let mut belief = Self::at_start(&briefing.view);
        for (ply, (before, action)) in briefing.past.iter().enumerate() {
            belief.note_that_play_goes_on();
            visit(&belief);
            let after =
                briefing.past.get(ply + 1).map_or(&briefing.view.public, |(public, _)| public);
            if let Some(action) = action.filter(|_| !before.is_picking) {
                belief.observe(before, action, after);
            }
        }
        belief
    }

    fn at_start(view: &View) -> Self {
        let viewer = view.color;
        let ours = view.imposters.iter().flatten().map(|imposter| imposter.picked_on).collect();
        let pawns = PublicState::START.pawns(viewer);
        let mut worlds = Vec::new();
        for first in pawns {
            for second in pawns.iter().filter(|&second| second > first) {
                let theirs = first.bitboard() | second.bitboard();
                let mut truth = AmongUs::START;
                for picker in Color::ALL {
                    truth.make(Action::Pick(if picker == viewer { ours } else { theirs }));
                }
                // People pick more evenly than the computer does.
                let liking = |pawn: Square| (appeal(pawn) + 2) as f32;
                worlds.push(World { truth, prior: liking(first) * liking(second), tilt: 1.0 });
            }
        }
        Self { viewer, worlds }
    }

    fn note_that_play_goes_on(&mut self) {
        let goes_on = |world: &World| world.truth.sudden_ending().is_none();
        // Before the viewer has picked, every world looks lost.
        if self.worlds.iter().any(goes_on) {
            self.worlds.retain(goes_on);
        }
    }

    fn observe(&mut self, before: &PublicState, action: Action, after: &PublicState) {
        let (them, mut tilts) = (!self.viewer, [1.0; 64]);
        let mut unmasked = BitBoard::EMPTY;
        if before.turn() == them {
            tells::read(before, action, after, &mut tilts);
            if let Action::Move(mv) = action {
                unmasked = before.pawns(self.viewer) & mv.from.bitboard();
            }
        }
        self.worlds.retain_mut(|world| {
            let imposters = world.truth.live_imposters(them);
            for square in imposters {
                world.tilt = (world.tilt * tilts[square as usize]).clamp(LEAST_TILT, MOST_TILT);
            }
            world.truth.make(action);
            unmasked.is_subset(imposters) && world.truth.public == *after
        });
    }

    fn by_file(&self) -> [f32; 8] {
        let (mut odds, total) = ([0.0; 8], total_weight(&self.worlds));
        for world in &self.worlds {
            for imposter in world.truth.imposters[!self.viewer].iter().flatten() {
                odds[imposter.picked_on.file() as usize] += world.weight() / total;
            }
        }
        odds.map(|odds: f32| odds.min(1.0))
    }

    /// What may come of the viewer's action: a result, or a public state that it could then see.
    pub fn foresee(&self, action: Action) -> RootAction<Action, AmongUsNode> {
        let (total, mut root) = (total_weight(&self.worlds), RootAction::new(action, Vec::new()));
        let mut running = Vec::new();
        for mut world in self.worlds.iter().copied() {
            world.truth.make(action);
            match world.truth.sudden_ending().map(|ending| ending.winner) {
                None => running.push(world),
                Some(None) => {}
                Some(Some(winner)) => {
                    let sign = if winner == Winner::of(self.viewer) { 1.0 } else { -1.0 };
                    root.settled += sign * world.weight() / total;
                }
            }
        }
        while let Some(first) = running.first() {
            let view = first.truth.view(Seat::of(self.viewer));
            let (mut odds, mut weight) = ([0.0; 64], 0.0);
            running.retain(|world| {
                let looks_alike = world.truth.public == view.public;
                if looks_alike {
                    weight += world.weight();
                    for square in world.truth.live_imposters(!self.viewer) {
                        odds[square as usize] += world.weight();
                    }
                }
                !looks_alike
            });
            let pawns = view.public.pawns(self.viewer).iter();
            let suspects: Vec<_> = pawns.map(|it| (it, odds[it as usize] / weight)).collect();
            root.outcomes.push((weight / total, AmongUsNode::new(&view, &suspects)));
        }
        root
    }
}

/// Before each action and after the last: how likely the viewer should think it that its pawn from
/// each file, a to h, was picked by the opponent.
pub fn suspicion(briefing: &Briefing<AmongUs>) -> Vec<[f32; 8]> {
    let mut history = Vec::new();
    let last = Belief::follow(briefing, &mut |belief| history.push(belief.by_file()));
    history.push(last.by_file());
    history
}
