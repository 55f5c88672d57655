//! Another chess engine, run as a child process that speaks UCI.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use oddboard::chess::Move;

pub struct Engine {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Engine {
    /// Starts the program at `path`, limited to the rating `elo`.
    pub fn start(path: &Path, elo: u32) -> io::Result<Self> {
        let mut process =
            Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(
                |error| io::Error::other(format!("cannot run {}: {error}", path.display())),
            )?;
        let input = process.stdin.take().expect("standard input is piped");
        let output = BufReader::new(process.stdout.take().expect("standard output is piped"));
        let mut engine = Self { process, input, output };
        let greeting = engine.ask("uci", "uciok")?;
        // An engine ignores a rating that it does not have, and the match would then mislead.
        match greeting.iter().find_map(|line| elo_range(line)) {
            Some((low, high)) if (low..=high).contains(&elo) => {}
            Some((low, high)) => {
                return Err(io::Error::other(format!("the engine plays from {low} to {high} Elo")));
            }
            None => return Err(io::Error::other("the engine has no UCI_Elo option")),
        }
        let limit = "setoption name UCI_LimitStrength value true";
        engine.ask(&format!("{limit}\nsetoption name UCI_Elo value {elo}\nisready"), "readyok")?;
        Ok(engine)
    }

    /// The engine's move after `moves` from the start position, as it spells it.
    pub fn choose(&mut self, moves: &[Move], millis: u64) -> io::Result<String> {
        let moves: String = moves.iter().map(|mv| format!(" {mv}")).collect();
        let request = format!("position startpos moves{moves}\ngo movetime {millis}");
        let answer = self.ask(&request, "bestmove")?.pop().unwrap_or_default();
        Ok(answer.split_whitespace().nth(1).unwrap_or_default().into())
    }

    /// Every line of the answer, up to the one that begins with `last_word`.
    fn ask(&mut self, request: &str, last_word: &str) -> io::Result<Vec<String>> {
        let gone = || io::Error::other(format!("the engine stopped before it said {last_word}"));
        writeln!(self.input, "{request}").map_err(|_| gone())?;
        let mut lines = Vec::new();
        for line in (&mut self.output).lines() {
            lines.push(line?);
            if lines.last().is_some_and(|line| line.starts_with(last_word)) {
                return Ok(lines);
            }
        }
        Err(gone())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // These fail only if the engine has gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn elo_range(line: &str) -> Option<(u32, u32)> {
    let words = line.strip_prefix("option name UCI_Elo ")?.split_whitespace();
    let after = |name| words.clone().skip_while(|&word| word != name).nth(1)?.parse().ok();
    after("min").zip(after("max"))
}
