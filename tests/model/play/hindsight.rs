//! A replay's charts and turning points tell a viewer only what that viewer knew.

use oddboard::model::play::screen::{PlotRow, Retrospect};

use crate::harness::{Tab, address_of, among_us, hell, kingdom};

fn replay(record: &str, view: &str, ply: usize) -> Tab {
    Tab::open(&format!("{}&replay=1&view={view}&ply={ply}", address_of(record)))
}

/// The views that tell two games apart at some ply.
fn views_that_differ(twins: &[String; 2]) -> Vec<&'static str> {
    let plies = replay(&twins[0], "all", 0).game().plies();
    let differs = |view: &&str| {
        let screen = |twin: usize, ply| replay(&twins[twin], view, ply).screen();
        (0..=plies).any(|ply| screen(0, ply) != screen(1, ply))
    };
    ["table", "white", "black", "all"].into_iter().filter(differs).collect()
}

fn rows(you: &Tab) -> Vec<PlotRow> {
    let Some(Retrospect::Replay(tools)) = you.screen().panel.retrospect else { panic!() };
    tools.plots.into_iter().flat_map(|plot| plot.rows).collect()
}

#[test]
fn picks_show_only_to_their_maker() {
    // Each pawn that captures or is captured is an imposter in one twin.
    let moves = "e4 d5 exd5 Qxd5 Nc3 e6 Nxd5 exd5 a3 Ke7 resign:white";
    let game = |picks| format!("[Game \"among-us\"] {picks} {moves}");
    let plain = "pick:a7,b7 pick:g2,h2";
    for (picks, master) in [
        ("pick:d7,b7 pick:g2,h2", "white"),
        ("pick:e7,b7 pick:g2,h2", "white"),
        ("pick:a7,b7 pick:e2,h2", "black"),
    ] {
        assert_eq!(views_that_differ(&[plain, picks].map(game)), [master, "all"], "{picks}");
    }
}

#[test]
fn the_lair_shows_only_with_every_secret() {
    let twins = ["d4", "h6"].map(|lair| hell(&format!("lair:{lair} b1c3 resign:white")));
    assert_eq!(views_that_differ(&twins), ["all"]);
}

#[test]
fn a_card_held_back_shows_only_to_its_holder_and_not_before_it_is_drawn() {
    let game =
        |card| kingdom("3C 3D 3H 3S 2C 2D 2H 2S", &format!("Nf3 card:{card} e5 e4 resign:white"));
    let twins = ["QH", "4C"].map(game);
    assert_eq!(views_that_differ(&twins), ["white", "all"]);
    let [held, plain] = twins.each_ref().map(|twin| replay(twin, "white", 17).screen());
    assert_eq!(held, plain);
    let mut you = replay(&twins[0], "white", 18);
    you.press("Next turning point");
    let words = you.screen().panel.annotations.unwrap().turning_point;
    assert_eq!(words.unwrap(), "White held back the queen of hearts.");
}

#[test]
fn a_chart_names_the_viewers_own_imposters_once_they_are_picked() {
    let named = |view, ply| {
        let rows = rows(&replay(&among_us("e4 resign:black"), view, ply));
        assert_eq!(rows.len(), 16);
        let files = rows.iter().filter_map(|row| row.name.strip_suffix(", imposter"));
        files.collect::<String>()
    };
    assert_eq!(
        ["table", "white", "black", "all"].map(|view| named(view, 2)),
        ["", "bg", "bc", "bcbg"]
    );
    assert_eq!([named("white", 0), named("black", 1)], ["", ""]);
}

#[test]
fn a_curve_stops_at_the_ply_shown_and_public_turning_points_remain() {
    let record = among_us("e4 e5 Nf3 Qh4 Nxh4 Nc6 b7c8q resign:black");
    let end = |view| rows(&replay(&record, view, 5))[0].points.last().unwrap().0;
    assert_eq!(["table", "white", "black", "all"].map(end), [5, 5, 5, 9]);
    let mut you = replay(&record, "black", 5);
    you.press("Next turning point");
    assert_eq!(you.screen().ply, 7);
}
