use std::any::Any;

use super::concession::Concession;
use super::error::excerpt;
use super::record::{MOST_ACTIONS, MOST_BYTES, is_tag_name, tidy_token, tidy_typing};
use super::timeline::{Applied, States, Timeline};
use super::{
    Actor, Audience, Briefing, Conclusion, Error, Fact, Record, Rng, Rules, Seat, Step, Story,
    Tags, Topic, Variant, Viewer,
};
use crate::chess::{Color, Position};

const GAME_OVER: &str = "the game is already over";

/// Holds one game's truth, judges each action, and shows each viewer only what it may know.
///
/// A `ply` is a number of actions from the start; one past the end means the latest state.
pub struct Referee {
    variant: Variant,
    timeline: Box<dyn Timeline>,
    record: Record,
    steps: Vec<(Actor, Audience, Story)>,
    result: Option<Conclusion>,
}

impl Clone for Referee {
    fn clone(&self) -> Self {
        let (record, steps) = (self.record.clone(), self.steps.clone());
        Self { timeline: self.timeline.duplicate(), record, steps, ..*self }
    }
}

impl Referee {
    /// Replays a record under `variant`'s rules.
    pub fn replay(variant: Variant, written: Record) -> Result<Self, Error> {
        let timeline = (variant.start)(&written.tags)?;
        let record = Record { actions: Vec::new(), ..written };
        let mut referee = Self { variant, timeline, record, steps: Vec::new(), result: None };
        referee.record.tags.set("Game", variant.id);
        for token in &written.actions {
            referee.apply(token)?;
        }
        // Tidying can lengthen a record, and whatever is accepted must be readable once written.
        if referee.record.longest_written_size() > MOST_BYTES && referee.export().len() > MOST_BYTES
        {
            return Err(Error::TooLarge);
        }
        Ok(referee)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn tags(&self) -> &Tags {
        &self.record.tags
    }

    pub fn seats(&self) -> &'static [Seat] {
        self.timeline.seats()
    }

    /// How many actions have been made.
    pub fn plies(&self) -> usize {
        self.steps.len()
    }

    pub fn result(&self) -> Option<Conclusion> {
        self.result
    }

    /// `None` once the game is over.
    pub fn actor(&self) -> Option<Actor> {
        self.actor_at(self.plies())
    }

    pub fn actor_at(&self, ply: usize) -> Option<Actor> {
        (ply < self.plies() || self.result.is_none()).then(|| self.timeline.actor(ply))
    }

    /// Whose clock runs: nobody's during the set-up, or between two players' turns.
    pub fn turn_holder(&self, ply: usize) -> Option<Color> {
        self.timeline.turn_holder(ply)
    }

    /// Whether the action at `index` is the last of a turn. A team's survivor takes several in a row.
    pub fn ends_turn(&self, index: usize) -> bool {
        !self.variant.is_duel || self.turn_holder(index) != self.turn_holder(index + 1)
    }

    /// The actor's tokens. They follow from that actor's secrets, so they are not for the table.
    pub fn offered(&self) -> Vec<String> {
        self.actor().map_or(Vec::new(), |_| self.timeline.offered())
    }

    /// What the acting seat might be offered, for all that the table knows.
    pub fn candidates(&self) -> Vec<String> {
        self.actor().map_or(Vec::new(), |_| self.timeline.candidates())
    }

    /// Chance's tokens with their probabilities; empty on any other turn.
    pub fn odds(&self) -> Vec<(String, f64)> {
        if self.actor() != Some(Actor::Chance) {
            return Vec::new();
        }
        let chances = self.timeline.chances();
        let total: f64 = chances.iter().map(|&(_, weight)| f64::from(weight)).sum();
        chances.into_iter().map(|(token, weight)| (token, f64::from(weight) / total)).collect()
    }

    /// Makes one action, written in any form that a record allows. A refusal changes nothing.
    pub fn play(&mut self, token: &str) -> Result<(), Error> {
        self.apply(&tidy_token(token))?;
        if self.record.longest_written_size() > MOST_BYTES && self.export().len() > MOST_BYTES {
            self.truncate(self.plies() - 1);
            return Err(Error::TooLarge);
        }
        Ok(())
    }

    /// The token for what a player typed, neither judged nor played. It follows from public facts
    /// alone. A raise may come back without its cards, and concessions are not read.
    pub fn interpret(&self, typed: &str) -> Result<String, Error> {
        let token = tidy_typing(typed);
        let reading = match self.actor() {
            None => Err(GAME_OVER.into()),
            Some(Actor::Chance) => Err("it is chance's turn".into()),
            _ if token.is_empty() => Err("it names no action".into()),
            _ if Concession::read(&token.to_ascii_lowercase()).is_some() => {
                Err("giving up and agreeing a draw are not moves".into())
            }
            _ => self.timeline.interpret(&token),
        };
        reading.map_err(|cause| self.refusal(typed.trim(), cause))
    }

    /// Makes chance's action. The n-th card or roll depends only on `seed` and n, so taking it back
    /// does not reroll it.
    pub fn play_chance(&mut self, seed: u64) -> Result<(), Error> {
        match self
            .actor()
            .filter(|&actor| actor == Actor::Chance)
            .and_then(|_| self.timeline.draw(seed))
        {
            Some(token) => self.play(&token),
            None => Err(self.refusal("chance", "it is not chance's turn".into())),
        }
    }

    /// One of the actor's actions, complete: evenly for a seat, by the odds for chance.
    pub fn random_action(&self, rng: &mut Rng) -> Option<String> {
        self.actor().and_then(|_| self.timeline.random_action(rng))
    }

    fn refusal(&self, token: &str, cause: String) -> Error {
        Error::Action { number: self.plies() + 1, token: excerpt(token), cause }
    }

    fn apply(&mut self, token: &str) -> Result<(), Error> {
        let Some(actor) = self.actor() else {
            return Err(self.refusal(token, GAME_OVER.into()));
        };
        if self.plies() >= MOST_ACTIONS {
            return Err(Error::TooManyActions);
        }
        let lower = token.to_ascii_lowercase();
        let attempt = match Concession::read(&lower) {
            Some(concession) => concession.and_then(|it| self.concede(it, lower, actor)),
            None => {
                self.timeline.play(token).map(|applied| (actor, applied, self.timeline.ending()))
            }
        };
        let (actor, applied, result) = attempt.map_err(|cause| self.refusal(token, cause))?;
        self.record.actions.push(applied.token);
        self.steps.push((actor, applied.audience, applied.story));
        self.result = result;
        Ok(())
    }

    fn concede(
        &self,
        concession: Concession,
        token: String,
        actor: Actor,
    ) -> Result<(Actor, Applied, Option<Conclusion>), String> {
        let outcome = concession.outcome(self.seats(), self.variant.is_duel)?;
        let (label, sentence) = concession.words();
        let mut story = Story { label: label.into(), ..Story::default() };
        story.say(&Topic::CONCESSION, sentence);
        let applied = Applied { token, audience: Audience::Everyone, story };
        Ok((concession.seat().map_or(actor, Actor::Seat), applied, Some(outcome)))
    }

    /// Takes back every action after the first `plies`, with their comments.
    pub fn truncate(&mut self, plies: usize) {
        if plies < self.plies() {
            self.timeline.truncate(plies);
            self.steps.truncate(plies);
            self.record.truncate(plies);
            self.result = None;
        }
    }

    /// Who made the action at `index`, counted from 0.
    pub fn actor_of(&self, index: usize) -> Option<Actor> {
        self.steps.get(index).map(|(actor, ..)| *actor)
    }

    /// The action at `index`, counted from 0, as `viewer` saw it.
    pub fn step(&self, index: usize, viewer: Viewer) -> Option<Step> {
        let (actor, audience, story) = self.steps.get(index)?;
        let seen = story.events.iter().filter(|it| it.audience.includes(viewer));
        Some(Step {
            actor: *actor,
            label: story.label.clone(),
            token: audience.includes(viewer).then(|| self.record.actions[index].clone()),
            events: seen.map(|it| it.event.clone()).collect(),
        })
    }

    /// Whether the record would tell the table something that it does not know.
    pub fn holds_secrets(&self) -> bool {
        self.steps.iter().any(|(_, audience, _)| *audience != Audience::Everyone)
            && !self.timeline.secrets_are_out()
    }

    pub fn position(&self, ply: usize) -> Position {
        self.timeline.position(ply)
    }

    pub fn placement(&self, ply: usize) -> String {
        self.timeline.placement(ply)
    }

    pub fn announced_check(&self, ply: usize) -> Option<bool> {
        self.actor_at(ply).and_then(|_| self.timeline.announced_check(ply))
    }

    pub fn facts(&self, ply: usize, viewer: Viewer) -> Vec<Fact> {
        self.timeline.facts(ply, viewer)
    }

    /// # Panics
    /// If the game is not an `R`, as do the other typed views.
    pub fn public<R: Rules>(&self, ply: usize) -> R::Public {
        self.states::<R>().at(ply).public()
    }

    pub fn view<R: Rules>(&self, ply: usize, seat: Seat) -> R::View {
        self.states::<R>().at(ply).view(seat)
    }

    pub fn briefing<R: Rules>(&self, ply: usize, seat: Seat) -> Briefing<R> {
        self.states::<R>().briefing(ply, seat)
    }

    /// The whole truth, which is available only once the game is over.
    pub fn hindsight<R: Rules>(&self, ply: usize) -> Option<R> {
        self.result.map(|_| *self.states::<R>().at(ply))
    }

    fn states<R: Rules>(&self) -> &States<R> {
        let timeline: &dyn Any = &*self.timeline;
        timeline.downcast_ref().expect("a game is viewed through its own rules")
    }

    /// The comment that follows the first `ply` actions.
    pub fn comment(&self, ply: usize) -> &str {
        self.record.comment(ply)
    }

    /// Replaces a comment; empty text removes it.
    pub fn set_comment(&mut self, ply: usize, text: &str) -> Result<(), Error> {
        let ply = ply.min(self.plies());
        self.amend(&|record| record.set_comment(ply, text))
    }

    /// Sets a tag that has no bearing on the rules, such as a player's name.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let mut tags = self.record.tags.clone();
        tags.set(name, value);
        let is_reserved = ["Game", "Format"].iter().any(|it| it.eq_ignore_ascii_case(name));
        if !is_tag_name(name) {
            Err(Error::tag(&excerpt(name), "a name is made of letters, digits, - and _"))
        } else if is_reserved || !self.timeline.starts_from(&tags) {
            Err(Error::tag(name, "it cannot change once the game has begun"))
        } else {
            self.amend(&|record| record.tags.set(name, value))
        }
    }

    fn amend(&mut self, change: &dyn Fn(&mut Record)) -> Result<(), Error> {
        let mut amended = self.record.clone();
        change(&mut amended);
        if amended.to_string().len() > MOST_BYTES {
            return Err(Error::TooLarge);
        }
        self.record = amended;
        Ok(())
    }

    /// The full record, every secret included: for storage or a deliberate export.
    pub fn export(&self) -> String {
        self.record.to_string()
    }
}
