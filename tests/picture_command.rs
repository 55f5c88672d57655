//! `oddboard picture`, run as a user runs it.
#![cfg(feature = "cli")]

mod support;

use std::fs;
use std::path::Path;

use oddboard::chess::Color;
use oddboard::model::session::Session;
use oddboard::model::share::{ShareChange, Shared, Sharing, Tab};
use oddboard::model::subject::Subject;
use oddboard::referee::Rng;
use resvg::tiny_skia::Pixmap;
use support::oddboard;

const RUNNING: &str = r#"[Game "among-us"] pick:b7,g7 pick:b2,c2 e4 e5"#;
const FINISHED: &str = r#"[Game "among-us"] pick:b7,g7 pick:b2,c2
    e4 {Best by test. [%cal Ge4e5]} (d4 d5) e5 resign:white"#;

fn picture(options: &[&str], record: &str) -> (i32, String) {
    oddboard(&[&["picture"], options].concat(), record.as_bytes())
}

fn scratch(name: &str) -> String {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).to_str().unwrap().into()
}

fn png(name: &str, options: &[&str]) -> Pixmap {
    let path = scratch(name);
    assert_eq!(picture(&[&["--output", &path], options].concat(), FINISHED), (0, String::new()));
    Pixmap::decode_png(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn a_file_and_standard_input_give_the_same_svg_on_standard_output_or_in_a_file() {
    let (record, output) = (scratch("finished.txt"), scratch("finished.SVG"));
    fs::write(&record, FINISHED).unwrap();
    let (code, svg) = picture(&[], FINISHED);
    assert!(code == 0 && svg.starts_with("<svg ") && svg.ends_with("</svg>"), "{svg}");
    assert_eq!(picture(&["-"], FINISHED).1, svg);
    assert_eq!(picture(&[&record, "-o", &output], ""), (0, String::new()));
    assert_eq!(fs::read_to_string(output).unwrap(), svg);
}

#[test]
fn it_draws_the_bytes_that_the_share_dialog_saves() {
    const HOME: &str = "https://example.org/";
    let session = Session::import(FINISHED, &mut Rng::new(1)).unwrap();
    let mut dialog = Sharing::new(Subject::new(&session, 3, Color::Black));
    dialog.apply(ShareChange::Tab(Tab::Picture));
    let Shared::Picture { drawing, .. } = dialog.screen(HOME).content else { panic!() };
    assert_eq!(picture(&["--ply", "3", "--flip", "--site", HOME], FINISHED), (0, drawing.svg));
}

#[test]
fn each_option_has_its_effect() {
    let svg = |options: &[&str]| picture(&[&["--ply", "3"], options].concat(), FINISHED).1;
    let usual = svg(&[]);
    assert!(
        usual.contains("<title>Best by test.</title>") && usual.contains("arrow from e4 to e5")
    );
    assert!(!usual.contains("bandit") && svg(&["--view", "black"]).contains("imposter on b2, c2"));
    assert!(svg(&["--caption", "-a & b"]).contains("<title>-a &amp; b</title>"));
    assert!(!svg(&["--no-marks"]).contains("arrow"));
    assert!(svg(&["--line", "2.1"]).contains("After 1. d4"));
    assert!(svg(&["--bare"]).contains(r#"width="800" height="800""#));
    assert!(
        svg(&["--site", "https://example.org/"]).contains("https://example.org/#setup=among-us")
    );
}

#[test]
fn a_png_has_the_board_either_way_up_and_its_caption() {
    let color = |png: &Pixmap, x, y| png.pixel(x, y).map(|it| [it.red(), it.green(), it.blue()]);
    let (upright, flipped) = (png("up.png", &["--bare"]), png("down.png", &["--bare", "--flip"]));
    let (white, black) = (Some([0xff, 0xfd, 0xf7]), Some([0x30, 0x2e, 0x38]));
    assert_eq!([color(&upright, 78, 725), color(&flipped, 78, 725)], [white, black]);
    let large = png("large.png", &["--bare", "--width", "1600"]);
    assert_eq!((upright.width(), large.height(), color(&large, 156, 1450)), (800, 1600, white));
    assert_ne!(png("one.png", &["--caption", "One"]), png("two.png", &["--caption", "Two"]));
}

#[test]
fn it_warns_only_when_it_shows_a_running_games_secrets() {
    let warning =
        "</svg>oddboard: warning: this game is still running, and --view all shows its secrets\n";
    let (code, output) = picture(&["--view", "all"], RUNNING);
    assert!(code == 0 && output.ends_with(warning), "{output}");
    let hell = r#"[Game "hell"] lair:e4"#;
    for (view, record) in [("table", RUNNING), ("all", FINISHED), ("white", hell)] {
        assert!(picture(&["--view", view], record).1.ends_with("</svg>"), "{view}");
    }
}

#[test]
fn a_failure_names_its_cause_and_draws_nothing() {
    let (nowhere, long) = (scratch("no/such/folder.png"), "x".repeat(601));
    let oversized = format!("{RUNNING}{}", " ".repeat(2 << 20));
    for (options, record, status, cause) in [
        (&["--ply", "5"][..], RUNNING, 1, "there is no ply \"5\"; the plies run from 0 to 4"),
        (&["--line", "1.1"], RUNNING, 1, "the record has no side line \"1.1\""),
        (&[], r#"[Game "hell"] lair:e4 e2e4"#, 1, "the pawn on e2 cannot reach e4"),
        (&[], "", 1, "the record is empty"),
        (&[], &oversized, 1, "larger than the limit of 1 MB"),
        (&[&nowhere], "", 1, "cannot read"),
        (&["-o", &nowhere], RUNNING, 1, "cannot write"),
        (&["-o", "board.jpg"], RUNNING, 2, "must end in .svg or .png"),
        (&["--view", "hell"], RUNNING, 2, "table, white, black, all"),
        (&["--caption", &long], RUNNING, 2, "the limit is 600 characters"),
        (&["--site", "javascript:x"], RUNNING, 2, "must start with https://"),
    ] {
        let (code, output) = picture(options, record);
        assert!(code == status && output.contains(cause) && !output.contains("<svg"), "{output}");
    }
}
