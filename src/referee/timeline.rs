//! Hides a game's own types from the referee, which is then compiled once for all games.

use std::any::Any;
use std::collections::HashMap;

use super::{
    Actor, Audience, Briefing, Conclusion, Error, Fact, OptionSpec, RepetitionKey, Rng, Rules,
    Seat, Story, Stream, Tags, Viewer, Weight,
};
use crate::chess::{Color, Position};

/// A game that the referee can run.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub id: &'static str,
    pub is_duel: bool,
    pub options: &'static [OptionSpec],
    pub(super) start: fn(&Tags) -> Result<Box<dyn Timeline>, Error>,
}

impl Variant {
    pub const fn of<R: Rules + Send + Sync>() -> Self
    where
        R::Action: Send + Sync,
    {
        Self {
            id: R::ID,
            is_duel: R::IS_DUEL,
            options: R::OPTIONS,
            start: |tags| Ok(Box::new(States::<R>::start(tags)?)),
        }
    }
}

/// An action once it is applied.
pub(super) struct Applied {
    pub token: String,
    pub audience: Audience,
    pub story: Story,
}

/// Every state of one game so far. A `ply` counts actions; one past the end means the latest.
pub(super) trait Timeline: Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn Timeline>;
    /// Whether `tags` set up this very game.
    fn starts_from(&self, tags: &Tags) -> bool;
    fn seats(&self) -> &'static [Seat];
    fn actor(&self, ply: usize) -> Actor;
    fn turn_holder(&self, ply: usize) -> Option<Color>;
    fn secrets_are_out(&self) -> bool;
    fn ending(&self) -> Option<Conclusion>;
    fn offered(&self) -> Vec<String>;
    fn candidates(&self) -> Vec<String>;
    fn chances(&self) -> Vec<(String, Weight)>;
    fn draw(&self, seed: u64) -> Option<String>;
    fn random_action(&self, rng: &mut Rng) -> Option<String>;
    fn interpret(&self, token: &str) -> Result<String, String>;
    fn play(&mut self, token: &str) -> Result<Applied, String>;
    fn truncate(&mut self, plies: usize);
    fn position(&self, ply: usize) -> Position;
    fn placement(&self, ply: usize) -> String;
    fn announced_check(&self, ply: usize) -> Option<bool>;
    fn facts(&self, ply: usize, viewer: Viewer) -> Vec<Fact>;
}

#[derive(Clone)]
pub(super) struct States<R: Rules> {
    /// The state before each action, and the action.
    past: Vec<(R, R::Action)>,
    now: R,
    occurrences: HashMap<RepetitionKey, u32>,
    /// How many draws each of chance's streams has made.
    draws: HashMap<Stream, u64>,
}

impl<R: Rules> States<R> {
    fn start(tags: &Tags) -> Result<Self, Error> {
        let now = R::start(tags)?;
        let mut states =
            Self { past: Vec::new(), now, occurrences: HashMap::new(), draws: HashMap::new() };
        states.count_occurrence(1);
        Ok(states)
    }

    pub fn at(&self, ply: usize) -> &R {
        self.past.get(ply).map_or(&self.now, |(state, _)| state)
    }

    pub fn briefing(&self, ply: usize, seat: Seat) -> Briefing<R> {
        let as_seen = |&(state, action): &(R, R::Action)| {
            let public = state.public();
            let is_seen = R::audience(&public, action).includes(Viewer::Seat(seat));
            (public, is_seen.then_some(action))
        };
        Briefing {
            view: self.at(ply).view(seat),
            past: self.past.iter().take(ply).map(as_seen).collect(),
        }
    }

    fn count_occurrence(&mut self, change: i32) {
        if let Some(key) = R::repetition_key(&self.now.public()) {
            let count = self.occurrences.entry(key).or_default();
            *count = count.saturating_add_signed(change);
        }
    }

    fn count_draw(&mut self, change: i64) {
        if self.acting_view().is_none() {
            let count = self.draws.entry(self.now.chance_stream()).or_default();
            *count = count.saturating_add_signed(change);
        }
    }

    /// `None` on chance's turn.
    fn acting_view(&self) -> Option<R::View> {
        R::actor(&self.now.public()).seat().map(|seat| self.now.view(seat))
    }

    fn read_chance(&self, token: &str) -> Result<R::Action, String> {
        let outcomes: Vec<_> = self.now.chances().into_iter().map(|(outcome, _)| outcome).collect();
        self.now.read(token).ok().filter(|action| outcomes.contains(action)).ok_or_else(|| {
            let examples = self.examples_of(&outcomes);
            format!("chance acts here, and that is not among its outcomes ({examples})")
        })
    }

    /// The first few outcomes, or only their keyword where a list could give a secret away.
    fn examples_of(&self, outcomes: &[R::Action]) -> String {
        const SHOWN: usize = 3;
        let public = self.now.public();
        if let Some(secret) =
            outcomes.iter().find(|&&it| R::audience(&public, it) != Audience::Everyone)
        {
            return format!("{}:…", secret.to_string().split(':').next().unwrap_or_default());
        }
        let shown: Vec<_> = outcomes.iter().take(SHOWN).map(ToString::to_string).collect();
        shown.join(", ") + if outcomes.len() > SHOWN { ", …" } else { "" }
    }
}

fn tokens<A: ToString>(actions: Vec<A>) -> Vec<String> {
    actions.iter().map(A::to_string).collect()
}

impl<R: Rules + Send + Sync> Timeline for States<R>
where
    R::Action: Send + Sync,
{
    fn duplicate(&self) -> Box<dyn Timeline> {
        Box::new(self.clone())
    }

    fn starts_from(&self, tags: &Tags) -> bool {
        R::start(tags).is_ok_and(|start| start.public() == self.at(0).public())
    }

    fn seats(&self) -> &'static [Seat] {
        R::seats(&self.now.public())
    }

    fn actor(&self, ply: usize) -> Actor {
        R::actor(&self.at(ply).public())
    }

    fn turn_holder(&self, ply: usize) -> Option<Color> {
        R::turn_holder(&self.at(ply).public())
    }

    fn secrets_are_out(&self) -> bool {
        R::secrets_are_out(&self.now.public())
    }

    fn ending(&self) -> Option<Conclusion> {
        let key = R::repetition_key(&self.now.public());
        self.now.ending(key.map_or(0, |key| self.occurrences[&key]))
    }

    fn offered(&self) -> Vec<String> {
        match self.acting_view() {
            Some(view) => tokens(R::offered(&view)),
            None => self.chances().into_iter().map(|(token, _)| token).collect(),
        }
    }

    fn candidates(&self) -> Vec<String> {
        self.acting_view().map_or(Vec::new(), |_| tokens(R::candidates(&self.now.public())))
    }

    fn chances(&self) -> Vec<(String, Weight)> {
        self.now.chances().iter().map(|(action, weight)| (action.to_string(), *weight)).collect()
    }

    fn draw(&self, seed: u64) -> Option<String> {
        let stream = self.now.chance_stream();
        self.random_action(&mut Rng::for_draw(
            seed,
            stream,
            self.draws.get(&stream).copied().unwrap_or(0),
        ))
    }

    fn random_action(&self, rng: &mut Rng) -> Option<String> {
        let action = match self.acting_view() {
            Some(view) => R::complete(&view, rng.pick(&R::offered(&view))?),
            None => rng.weighted(&self.now.chances())?,
        };
        Some(action.to_string())
    }

    fn interpret(&self, token: &str) -> Result<String, String> {
        self.now.read(token).map(|action| action.to_string())
    }

    fn play(&mut self, token: &str) -> Result<Applied, String> {
        let action = match self.acting_view() {
            Some(view) => self.now.read(token).and_then(|it| R::judge(&view, it).map(|()| it))?,
            None => self.read_chance(token)?,
        };
        let audience = R::audience(&self.now.public(), action);
        let mut story = Story::default();
        self.count_draw(1);
        self.past.push((self.now, action));
        self.now.apply(action, &mut story);
        self.count_occurrence(1);
        Ok(Applied { token: action.to_string(), audience, story })
    }

    fn truncate(&mut self, plies: usize) {
        while self.past.len() > plies
            && let Some((before, _)) = self.past.pop()
        {
            self.count_occurrence(-1);
            self.now = before;
            self.count_draw(-1);
        }
    }

    fn position(&self, ply: usize) -> Position {
        *R::position(&self.at(ply).public())
    }

    fn placement(&self, ply: usize) -> String {
        R::placement(&self.at(ply).public())
    }

    fn announced_check(&self, ply: usize) -> Option<bool> {
        R::announced_check(&self.at(ply).public())
    }

    fn facts(&self, ply: usize, viewer: Viewer) -> Vec<Fact> {
        let mut facts = R::facts(&self.at(ply).public());
        if let Viewer::Seat(seat) = viewer
            && self.seats().contains(&seat)
        {
            facts.extend(R::secrets(&self.at(ply).view(seat)));
        }
        facts
    }
}
