//! The tool, run as a user runs it.
#![cfg(feature = "cli")]

#[allow(dead_code, reason = "the model's tests use the rest")]
#[path = "support/memory_storage.rs"]
mod memory_storage;
mod support;

use std::io;
use std::path::Path;
use std::process::Command;

use crate::memory_storage::MemoryStorage;
use oddboard::model::library::Library;
use oddboard::model::workshop::{Card, Workshop};
use oddboard::store::Address;
use serde_json::{Value, json};
use support::oddboard;

const HELL: &str = r#"[Game "hell"] lair:e4"#;
const REFUSED: &str = r#"[Game "hell"] lair:e4 e2e4"#;

fn inspect_lines(input: &[u8]) -> Vec<Value> {
    let (code, output) = oddboard(&["inspect"], input);
    assert_eq!(code, 0, "{output}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn inspect_file(name: &str, contents: Option<&[u8]>) -> (i32, Value) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if let Some(contents) = contents {
        std::fs::write(&path, contents).unwrap();
    }
    let (code, output) = oddboard(&["inspect", path.to_str().unwrap()], b"");
    (code, serde_json::from_str(&output).unwrap())
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn each_line_gets_one_answer_even_after_a_refusal() {
    let states = inspect_lines(format!("{REFUSED}\n\n{HELL} resign:black").as_bytes());
    let board = "rnbqkbnr/pppppppp/********/********/********/********/PPPPPPPP/RNBQKBNR";
    let result = json!({"winner": "hell", "reason": "resigned"});
    assert_eq!(
        states,
        [
            json!({"error": "action 2, \"e2e4\": the pawn on e2 cannot reach e4"}),
            json!({"error": "line 1: the record is empty"}),
            json!({"actor": null, "board": board, "offered": [], "result": result}),
        ]
    );
    assert!(inspect_lines(b"").is_empty());
}

#[test]
fn standard_input_may_be_utf16_with_crlf() {
    // In UTF-16 one byte of the name is a line feed.
    let text = format!("\u{feff}[White \"Ċ\"] {HELL}\r\n{HELL} Nf3\r\n");
    let plain = inspect_lines(text.as_bytes());
    assert_eq!([&plain[0]["actor"], &plain[1]["actor"]], ["white", "black"]);
    assert_eq!(inspect_lines(&utf16(&text, u16::to_le_bytes)), plain);
    assert_eq!(inspect_lines(&utf16(&text, u16::to_be_bytes)), plain);
}

#[test]
fn an_oversized_line_does_not_spoil_the_next() {
    let states = inspect_lines(format!("{HELL}{}\n{HELL}\n", " ".repeat(1 << 21)).as_bytes());
    assert_eq!(states[0]["error"], "the record is larger than the limit of 1 MB");
    assert_eq!((states.len(), &states[1]["actor"]), (2, &json!("white")));
}

#[test]
fn a_file_is_one_record_over_many_lines() {
    let text =
        utf16("\u{feff}Our game\r\n[Game “hell”]\r\n\r\nlair:e4\r\n1. Nf3\r\n", u16::to_le_bytes);
    let on_one_line = inspect_lines(format!("{HELL} g1f3").as_bytes()).remove(0);
    assert_eq!(inspect_file("many lines.txt", Some(&text)), (0, on_one_line));
}

#[test]
fn a_refused_or_missing_file_exits_with_1() {
    for (name, contents, cause) in [
        ("refused.txt", Some(REFUSED.as_bytes()), "\"e2e4\""),
        ("empty.txt", Some(&[]), "empty"),
        ("huge.txt", Some(&vec![b' '; 1 << 21]), "1 MB"),
        ("missing.txt", None, "missing.txt"),
    ] {
        let (code, state) = inspect_file(name, contents);
        assert_eq!(code, 1, "{name}");
        assert!(state["error"].as_str().unwrap().contains(cause), "{state}");
    }
}

#[test]
fn perft_prints_its_count_last() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    for (depth, nodes) in [("0", "1"), ("3", "8902")] {
        let (code, output) = oddboard(&["perft", start, depth], b"");
        assert_eq!((code, output.lines().last()), (0, Some(nodes)));
    }
}

#[test]
fn perft_refuses_a_bad_position_or_depth() {
    let (code, output) = oddboard(&["perft", "8/8/8 w - -", "1"], b"");
    assert_eq!((code, output.trim()), (1, "oddboard: bad FEN: 3 ranks instead of 8"));
    assert_eq!(oddboard(&["perft", "4k3/8/8/8/8/8/8/4K3 w - -", "deep"], b"").0, 2);
}

#[test]
fn a_record_that_was_conceded_at_the_size_limit_is_read() {
    let tags = "[Format \"1\"]\n[Game \"hell\"]\n";
    let comment = "x".repeat((1 << 20) - tags.len() - "\n{}\n".len());
    let record = format!("{tags}\n{{{comment}}}\ntimeout:white\n");
    let (code, state) = inspect_file("full.txt", Some(record.as_bytes()));
    assert_eq!((code, &state["result"]["reason"]), (0, &json!("timeout")), "{state}");
}

#[cfg(unix)]
#[test]
fn spar_says_what_is_wrong_with_a_program_that_is_no_engine() {
    for (program, cause) in [
        ("cat", "did not say uciok within 1s"),
        ("yes", "did not say uciok within 1s"),
        ("true", "stopped before it said uciok"),
        ("./no-such-engine", "cannot run ./no-such-engine"),
    ] {
        let patience = if program == "true" { "60" } else { "1" };
        let (code, output) = oddboard(&["spar", program, "--patience", patience], b"");
        assert!(code == 1 && output.contains(cause), "{program}: {output}");
    }
}

#[test]
fn arena_names_the_path_that_it_cannot_write_to() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("records");
    let (file, in_the_way) = (folder.join("file"), folder.join("among-us-1.txt"));
    std::fs::create_dir_all(&in_the_way).unwrap();
    std::fs::write(&file, "").unwrap();
    for (records, cause) in [
        (&file, format!("--records needs a folder, and {} is a file", file.display())),
        (&folder, format!("cannot write {}", in_the_way.display())),
    ] {
        let arena = ["arena", "among-us", "random", "random", "--games", "1", "--records"];
        let (code, output) = oddboard(&[&arena[..], &[records.to_str().unwrap()]].concat(), b"");
        assert!(code == 1 && output.contains(&cause), "{output}");
    }
}

#[test]
fn streams_that_nobody_reads_change_no_exit_status() {
    let unread = || io::pipe().unwrap().1;
    for (arguments, code) in [
        (&["perft", "8/8/8 w - -", "1"][..], 1),
        (&["perft", "4k3/8/8/8/8/8/8/4K3 w - -", "1"], 0),
        (&["inspect", "no-such-record"], 1),
        (&["no-such-command"], 2),
        (&["--help"], 0),
    ] {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_oddboard"));
        let status = tool.args(arguments).stdout(unread()).stderr(unread()).status().unwrap();
        assert_eq!(status.code(), Some(code), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_stream_that_fails_is_named() {
    use std::fs::File;
    let tool = || Command::new(env!("CARGO_BIN_EXE_oddboard"));
    let full = File::create("/dev/full").unwrap();
    for (output, cause) in [
        (tool().args(["inspect", "missing"]).stdout(full).output(), "write to standard output"),
        (tool().arg("inspect").stdin(File::open(".").unwrap()).output(), "read standard input"),
    ] {
        let output = output.unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(cause), "{message}");
    }
}

fn tested_in_the_workshop(address: &str) -> Card {
    let library = Library::new(MemoryStorage::default(), 0);
    let mut workshop = Workshop::open(&Address::read(address), &library).unwrap();
    while let Some(fixture) = workshop.fixture() {
        workshop.take_game(&fixture, fixture.play());
    }
    workshop.screen().cards.remove(0)
}

/// The browser's tests hold the real worker to the same trial.json.
#[test]
fn the_command_that_the_workshop_names_prints_the_workshops_figures() {
    let pinned: Value = serde_json::from_str(include_str!("support/trial.json")).unwrap();
    let address = pinned["address"].as_str().unwrap();
    let cards = [address, "#workshop&converts=on&removed=a2,h7&team=easy&games=6"]
        .map(tested_in_the_workshop);
    let Card { figures: [won, ..], length, spread, .. } = &cards[0];
    assert_eq!(
        json!({"address": address, "won": won.games, "length": length, "spread": spread}),
        pinned
    );

    for Card { figures: [won, lost, unfinished], length, spread, command, .. } in cards {
        let (code, output) =
            oddboard(&Vec::from_iter(command.as_ref().unwrap().split(' ').skip(1)), b"");
        let expected = [
            format!("wins {} (95% interval {})", won.share.percentage(), won.share.interval()),
            format!("loses {} (95% interval {})", lost.share.percentage(), lost.share.interval()),
            format!(
                "has {}, and the middle half {}\n",
                length.unwrap().replace("move", "turn"),
                spread.unwrap()
            ),
            format!(
                r#"{{"wins":{},"draws":{},"losses":{}}}"#,
                won.games, unfinished.games, lost.games
            ),
        ];
        assert!(
            code == 0 && expected.iter().all(|it| output.contains(it)),
            "{expected:?}\n{output}"
        );
    }
}
