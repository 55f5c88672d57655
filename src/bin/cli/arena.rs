//! `oddboard arena`: matches between computer players.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;
use oddboard::referee::{Record, Referee, Rng};
use oddboard::search::Player;
use oddboard::{Actor, Seat, Winner, catalog};
use rayon::prelude::*;

use crate::contestant::Contestant;

/// How often the turn may come to White or Black before a game counts as unfinished.
const MOST_TURNS: u32 = 600;

#[derive(clap::Args)]
pub struct Match {
    /// among-us, hell or kingdom
    game: String,
    /// random, easy, medium or hard. A level may be followed by its game's baseline (medium-trusting
    /// in among-us, medium-cardless in kingdom) and by its own node budget (hard:50000)
    a: String,
    /// A's opponent, or in a team game A's partner. Colours alternate
    b: String,
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// A game option, such as Ambush=barred; may be repeated
    #[arg(long = "option", short, value_name = "TAG=VALUE")]
    options: Vec<String>,
    /// Nodes for each action, instead of each level's own budget
    #[arg(long)]
    nodes: Option<u64>,
    /// Milliseconds for each action, instead of each level's own budget
    #[arg(long)]
    millis: Option<u64>,
    /// Who plays against a team, in a game with a third seat
    #[arg(long, default_value = "medium")]
    third: String,
    /// With node budgets, the same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A folder to write each game's record to
    #[arg(long)]
    records: Option<PathBuf>,
}

/// How one game ended.
struct Ending {
    /// `None` for a draw or an unfinished game.
    a_won: Option<bool>,
    winner: Option<Winner>,
    reason: &'static str,
    turns: u32,
}

impl Match {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let start = self.start()?;
        let player =
            catalog::player(start.variant().id).ok_or("this game has no computer player")?;
        let time = self.millis.map(Duration::from_millis);
        let read = |text| Contestant::read(text, player, self.nodes, time);
        let contestants = [read(&self.a)?, read(&self.b)?, read(&self.third)?];
        if let Some(folder) = &self.records {
            fs::create_dir_all(folder)?;
        }
        let progress = ProgressBar::new(self.games.into());
        let endings = (0..self.games)
            .into_par_iter()
            .map(|number| self.play(number, start.clone(), player, contestants))
            .inspect(|_| progress.inc(1))
            .collect::<Result<Vec<_>, _>>();
        progress.finish_and_clear();
        Ok(report(&endings.map_err(|error| error.to_string())?, start.variant().is_duel)?)
    }

    fn start(&self) -> Result<Referee, Box<dyn Error>> {
        let mut record = Record::default();
        record.tags.set("Game", &self.game);
        let game_id = catalog::open(record.clone())?.variant().id;
        let known = catalog::player(game_id).map_or(&[][..], |player| player.options);
        for option in &self.options {
            let (tag, value) = option
                .split_once('=')
                .ok_or(format!("\"{option}\" should be written TAG=VALUE"))?;
            // A record may carry any tag, but here a misspelt one would measure the wrong game.
            if !known.iter().any(|known| known.eq_ignore_ascii_case(tag)) {
                let known = if known.is_empty() { "none".into() } else { known.join(", ") };
                return Err(format!(
                    "\"{tag}\" is not an option of {}, which has {known}",
                    self.game
                )
                .into());
            }
            record.tags.set(tag, value);
        }
        Ok(catalog::open(record)?)
    }

    fn play(
        &self,
        number: u32,
        mut referee: Referee,
        player: Player,
        [a, b, third]: [Contestant; 3],
    ) -> Result<Ending, Box<dyn Error + Send + Sync>> {
        let (seat_of_a, seated) = match number % 2 {
            0 => (Seat::White, [a, b, third]),
            _ => (Seat::Black, [b, a, third]),
        };
        let mut rng = Rng::for_draw(self.seed, 0, number.into());
        let (dice, mut turns, mut last_seat) = (rng.next_u64(), 0, None);
        let is_duel = referee.variant().is_duel;
        let mut is_unfinished = false;
        while let Some(actor) = referee.actor() {
            let Actor::Seat(seat) = actor else {
                referee.play_chance(dice)?;
                continue;
            };
            if seat.color().is_some() && (!is_duel || last_seat.replace(seat) != Some(seat)) {
                is_unfinished = turns == MOST_TURNS;
                if is_unfinished {
                    break;
                }
                turns += 1;
            }
            let token = if seat.color().is_some() && (player.is_hopeless)(&referee) {
                None
            } else {
                seated[seat as usize].act(&referee, seat, &mut rng)
            };
            referee.play(&token.unwrap_or_else(|| format!("resign:{}", seat.id())))?;
        }
        if let Some(folder) = &self.records {
            fs::write(folder.join(format!("{}-{}.txt", self.game, number + 1)), referee.export())?;
        }
        let result = referee.result().filter(|_| !is_unfinished);
        let winner = result.and_then(|result| result.winner);
        Ok(Ending {
            a_won: winner.map(|winner| winner.includes(seat_of_a)),
            winner,
            reason: result.map_or("unfinished", |result| result.reason),
            turns,
        })
    }
}

fn report(endings: &[Ending], is_duel: bool) -> io::Result<()> {
    let count = |test: &dyn Fn(&Ending) -> bool| endings.iter().filter(|it| test(it)).count();
    let [wins, draws, losses] = [Some(true), None, Some(false)].map(|a| count(&|it| it.a_won == a));
    let mut reasons = BTreeMap::new();
    for ending in endings {
        *reasons.entry(ending.reason).or_insert(0) += 1;
    }
    let reasons: Vec<_> =
        reasons.iter().map(|(reason, games)| format!("{reason} {games}")).collect();
    let turns = endings.iter().map(|ending| ending.turns as usize).sum::<usize>() / endings.len();

    let mut out = io::stdout().lock();
    writeln!(out, "Endings: {}; {turns} turns on average", reasons.join(", "))?;
    if count(&|it| it.reason == "unfinished") > 0 {
        writeln!(out, "Games unfinished after {MOST_TURNS} turns count as draws")?;
    }
    if is_duel {
        let [white, black] =
            [Winner::White, Winner::Black].map(|side| count(&|it| it.winner == Some(side)));
        writeln!(out, "White won {white}, Black {black}")?;
        writeln!(out, "A scores {}", share(wins as f64 + draws as f64 / 2.0, endings.len()))?;
    } else {
        writeln!(out, "The team wins {}", share(wins as f64, endings.len()))?;
    }
    writeln!(out, r#"{{"wins":{wins},"draws":{draws},"losses":{losses}}}"#)
}

/// A percentage with Wilson's 95% interval, which is a little too wide where there are draws.
fn share(points: f64, games: usize) -> String {
    const Z: f64 = 1.96;
    let games = games as f64;
    let middle = points + Z * Z / 2.0;
    let spread = Z * (points * (games - points) / games + Z * Z / 4.0).sqrt();
    let [low, high] =
        [middle - spread, middle + spread].map(|it| 100.0 * it.max(0.0) / (games + Z * Z));
    format!("{:.1}% (95% interval {low:.0} to {high:.0})", 100.0 * points / games)
}
