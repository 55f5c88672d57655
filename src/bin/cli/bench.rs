//! `oddboard bench`: how fast the engine is on this machine.

use std::error::Error;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;

use oddboard::catalog;
use oddboard::chess::{fen, perft};
use oddboard::referee::Rng;

const PERFTS: [(&str, &str, u32); 2] = [
    ("start position", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3),
];
const STEPS_TO_EXERCISE: u64 = 100_000;
const RECORD_LENGTHS: [usize; 2] = [2_000, 20_000];
/// The fifty-move rule ends Among Us Chess long before the longer record would.
const ENDLESS_GAMES: [&str; 2] = ["hell", "kingdom"];

#[derive(clap::Args)]
pub struct Bench {
    /// How often to run each workload. The fastest run counts, as the one least disturbed
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

impl Bench {
    pub fn run(&self) -> Result<(), Box<dyn Error>> {
        let mut out = io::stdout().lock();
        let mut yardstick = 0.0;
        for (name, text, depth) in PERFTS {
            let position = fen::read(text)?;
            let board = text.parse().map_err(|error| format!("cozy-chess: {error}"))?;
            if perft(&position, depth) != cozy_perft(&board, depth) {
                return Err(format!("perft of the {name} differs from cozy-chess's").into());
            }
            let ours = self.millions_a_second(|| perft(black_box(&position), depth));
            let theirs = self.millions_a_second(|| cozy_perft(black_box(&board), depth));
            yardstick += theirs / PERFTS.len() as f64;
            let ratio = ours / theirs;
            writeln!(
                out,
                "perft, {name}: {ours:.1} M nodes/s, {ratio:.2}x cozy-chess ({theirs:.1})"
            )?;
        }
        for game in catalog::VARIANTS.map(|variant| variant.id) {
            let rate = self.millions_a_second(|| catalog::exercise(game, STEPS_TO_EXERCISE));
            let ratio = rate / yardstick;
            writeln!(
                out,
                "generate and apply, {game}: {rate:.1} M nodes/s, {ratio:.2}x cozy-chess"
            )?;
        }
        for game in ENDLESS_GAMES {
            for actions in RECORD_LENGTHS {
                let record = long_record(game, actions)?;
                let millis = 1e3 * self.seconds(|| catalog::load(&record));
                writeln!(out, "open {actions} actions, {game}: {millis:.1} ms")?;
            }
        }
        Ok(())
    }

    fn seconds<T>(&self, mut work: impl FnMut() -> T) -> f64 {
        let time = |_| {
            let start = Instant::now();
            black_box(work());
            start.elapsed().as_secs_f64()
        };
        (0..self.runs).map(time).fold(f64::INFINITY, f64::min)
    }

    fn millions_a_second(&self, work: impl Fn() -> u64) -> f64 {
        work() as f64 / self.seconds(&work) / 1e6
    }
}

/// The same work as [`perft`]: every move is made, the last ones too.
fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        for mv in moves {
            let mut after = board.clone();
            after.play_unchecked(mv);
            let after = black_box(&after);
            nodes += if depth == 1 { 1 } else { cozy_perft(after, depth - 1) };
        }
        false
    });
    nodes
}

/// A random game that is taken back whenever it ends, further each time that it gets no further.
fn long_record(game: &str, actions: usize) -> Result<String, Box<dyn Error>> {
    let mut referee = catalog::load(&format!("[Game \"{game}\"]"))?;
    let (mut rng, mut longest, mut setback) = (Rng::new(1), 0, 0);
    while referee.plies() < actions {
        if let Some(token) = referee.random_action(&mut rng) {
            referee.play(&token)?;
            continue;
        }
        setback = if referee.plies() > longest { 4 } else { setback + 2 };
        longest = longest.max(referee.plies());
        referee.truncate(referee.plies().saturating_sub(setback));
    }
    Ok(referee.export())
}
