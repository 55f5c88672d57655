//! The results of a match, and how they are printed.

use std::collections::BTreeMap;
use std::io::{self, Write};

use oddboard::referee::{Ending, Winner};

/// How often the turn may come to White or Black before a game counts as unfinished.
pub const MOST_TURNS: u32 = 600;

/// Why a game of a match stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Ended(Ending),
    /// A draw of plain chess that none of the variants has.
    InsufficientMaterial,
    Unfinished,
}

impl Stop {
    fn id(self) -> &'static str {
        match self {
            Self::Ended(ending) => ending.id(),
            Self::InsufficientMaterial => "insufficient-material",
            Self::Unfinished => "unfinished",
        }
    }
}

/// How one game ended.
pub struct GameResult {
    /// `None` for a draw or an unfinished game.
    pub a_won: Option<bool>,
    pub winner: Option<Winner>,
    pub stop: Stop,
    pub turns: u32,
}

pub fn report(results: &[GameResult], is_duel: bool) -> io::Result<()> {
    let count = |test: &dyn Fn(&GameResult) -> bool| results.iter().filter(|it| test(it)).count();
    let [wins, draws, losses] = [Some(true), None, Some(false)].map(|a| count(&|it| it.a_won == a));
    let mut reasons = BTreeMap::new();
    for result in results {
        *reasons.entry(result.stop.id()).or_insert(0) += 1;
    }
    let reasons: Vec<_> =
        reasons.iter().map(|(reason, games)| format!("{reason} {games}")).collect();
    let turns = results.iter().map(|result| result.turns as usize).sum::<usize>() / results.len();

    let mut out = io::stdout().lock();
    writeln!(out, "Endings: {}; {turns} turns on average", reasons.join(", "))?;
    if count(&|it| it.stop == Stop::Unfinished) > 0 {
        writeln!(out, "Games unfinished after {MOST_TURNS} turns count as draws")?;
    }
    if is_duel {
        let [white, black] =
            [Winner::White, Winner::Black].map(|side| count(&|it| it.winner == Some(side)));
        writeln!(out, "White won {white}, Black {black}")?;
        writeln!(out, "A scores {}", share(wins as f64 + draws as f64 / 2.0, results.len()))?;
    } else {
        writeln!(out, "The team wins {}", share(wins as f64, results.len()))?;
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
