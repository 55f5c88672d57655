//! What the workshop is to test, as its address says.

use super::{Conditions, GAME, Setting, Team};
use crate::referee::{Error, excerpt};
use crate::store::Address;

/// As many as the presets' figures rest on.
pub const USUAL_GAMES: u32 = 200;
pub const MOST_GAMES: u32 = 1_000;
/// As for `oddboard arena`.
const USUAL_SEED: u64 = 1;
const SECOND_KEY: &str = "vs";
const SECOND_PREFIX: &str = "vs-";

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// One, or two to compare.
    pub settings: Vec<Setting>,
    pub team: Team,
    pub seed: u64,
    /// Of each setting.
    pub games: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum PlanError {
    #[error("The workshop is for {}, and not for \"{}\".", GAME.about().name, excerpt(.0))]
    Game(String),
    #[error("This rule set cannot be played: {0}.")]
    Options(#[from] Error),
    #[error("The team is easy or medium, and not \"{}\".", excerpt(.0))]
    Team(String),
    #[error("A seed is a whole number of up to 19 digits, and \"{}\" is not.", excerpt(.0))]
    Seed(String),
    #[error("A test has from 1 to {MOST_GAMES} games, and not \"{}\".", excerpt(.0))]
    Games(String),
}

/// An address may leave the game unnamed.
pub fn check_game(id: Option<&str>) -> Result<(), PlanError> {
    let other = id.filter(|id| !id.is_empty() && !id.eq_ignore_ascii_case(GAME.id()));
    other.map_or(Ok(()), |id| Err(PlanError::Game(id.into())))
}

pub fn read_seed(text: &str) -> Result<u64, PlanError> {
    text.trim().parse().map_err(|_| PlanError::Seed(text.into()))
}

fn read_games(text: &str) -> Result<u32, PlanError> {
    let games = text.parse().ok().filter(|games| (1..=MOST_GAMES).contains(games));
    games.ok_or_else(|| PlanError::Games(text.into()))
}

fn read_team(text: &str) -> Result<Team, PlanError> {
    let team = Team::ALL.into_iter().find(|it| it.level().id().eq_ignore_ascii_case(text));
    team.ok_or_else(|| PlanError::Team(text.into()))
}

impl Plan {
    pub fn read(address: &Address) -> Result<Self, PlanError> {
        check_game(address.get("workshop"))?;
        let mut settings = vec![Setting::read(address, "")?];
        if address.is_on(SECOND_KEY) {
            settings.push(Setting::read(address, SECOND_PREFIX)?);
        }
        Ok(Self {
            settings,
            team: address.get("team").map_or(Ok(Team::Medium), read_team)?,
            seed: address.get("seed").map_or(Ok(USUAL_SEED), read_seed)?,
            games: address.get("games").map_or(Ok(USUAL_GAMES), read_games)?,
        })
    }

    pub fn address(&self) -> Address {
        let mut address = self.settings[0].address("workshop");
        if let Some(second) = self.settings.get(1) {
            address = second.write(address.with(SECOND_KEY, "1"), SECOND_PREFIX);
        }
        let unusual = [
            (self.team != Team::Medium).then(|| ("team", self.team.level().id().to_string())),
            (self.seed != USUAL_SEED).then(|| ("seed", self.seed.to_string())),
            (self.games != USUAL_GAMES).then(|| ("games", self.games.to_string())),
        ];
        unusual.into_iter().flatten().fold(address, |it, (key, value)| it.with(key, &value))
    }

    /// One for each setting.
    pub fn conditions(&self) -> Vec<Conditions> {
        let Self { team, seed, .. } = *self;
        self.settings.iter().map(|it| Conditions { setting: it.clone(), team, seed }).collect()
    }
}
