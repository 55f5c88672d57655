use oddboard::arena::{GameResult, Stop, Tally};
use oddboard::model::games::GameKind;
use oddboard::model::setup::Setup;
use oddboard::model::workshop::{Finding, Team};

use super::*;

fn finding(wins: usize, losses: usize, unfinished: usize) -> Finding {
    let games = |a_won, games| {
        vec![GameResult { a_won, winner: None, stop: Stop::Unfinished, turns: 1 }; games]
    };
    let results = [games(Some(true), wins), games(Some(false), losses), games(None, unfinished)];
    Finding::of(&Tally(results.concat()), true)
}

#[test]
fn a_strong_word_waits_for_enough_games() {
    use Finding::*;
    assert_eq!([0, 19, 20, 50].map(|it| finding(it, 0, 0)), [TooEarly, TooEarly, Gentle, Harmless]);
    assert_eq!([19, 20, 50].map(|it| finding(0, it, 0)), [TooEarly, Cruel, Hopeless]);
    assert_eq!(
        [finding(0, 0, 1), finding(23, 0, 27), finding(3, 8, 39)],
        [TooEarly, Endless, Endless]
    );
    let presets =
        oddboard::hell::PRESETS.map(|it| finding(it.wins.into(), (it.games - it.wins).into(), 0));
    assert_eq!(presets, [Gentle, Gentle, Close, Cruel, Cruel]);
}

#[test]
fn a_setting_that_cannot_be_won_is_called_hopeless_at_once() {
    let bench = Bench::open("&kill=lair&ambush=barred&games=3");
    assert_eq!(bench.card().finding, Finding::Unwinnable);
    let endings = bench.finish().card().endings;
    assert_eq!((endings[0].label, endings[0].games), ("Given up, with no way left to win", 3));
}

#[test]
fn the_set_up_leads_there_and_back_with_its_options() {
    let address = Address::received("#setup=hell&movement=amazon&removed=d1%20d8");
    let there = Setup::read(GameKind::Hell, &address).workshop().unwrap();
    let workshop = Workshop::open(&there, &Browser::default().library()).unwrap();
    assert_eq!(workshop.screen().way_back, address);
    assert_eq!(Setup::read(GameKind::Kingdom, &address).workshop(), None);
}

#[test]
fn a_stop_changes_no_figure_and_late_games_are_dropped() {
    let keys = "&team=easy&games=4";
    let mut bench = Bench::open(keys);
    bench.play_one();
    let late = bench.workshop.fixture().unwrap();
    bench.send(Input::Stop);
    bench.workshop.take_game(&late, late.play());
    assert_eq!((bench.play_one(), bench.card().games), (false, 1));
    bench.send(Input::Team(Team::Medium));
    bench.workshop.take_game(&late, late.play());
    assert_eq!(bench.card().games, 0);
    bench.send(Input::Team(Team::Easy));
    assert_eq!(bench.card().games, 1);
    assert_eq!(bench.finish().card(), Bench::open(keys).finish().card());
}

#[test]
fn a_failed_worker_stops_the_test_until_it_is_told_to_go_on() {
    let mut bench = Bench::open("&team=easy");
    bench.workshop.take_game(&bench.workshop.fixture().unwrap(), None);
    assert!(bench.screen().failure.is_some() && !bench.play_one());
    bench.send(Input::GoOn);
    assert!(bench.screen().failure.is_none() && bench.play_one());
}

#[test]
fn a_game_opens_with_nobody_left_to_move() {
    let bench = Bench::open("&kill=two-queens&movement=amazon&ambush=barred&games=3").finish();
    let endings = bench.card().endings;
    assert!(endings.iter().any(|it| it.is_won.is_none()), "{endings:?}");
    for row in endings {
        let address = bench.workshop.replay(0, row.example).unwrap();
        let mut tab = Browser::default().open(&address.to_string());
        let actions = tab.actions();
        tab.wait(10_000);
        assert_eq!((tab.is_thinking(), tab.actions()), (false, actions));
        assert_eq!(tab.game().result().is_some(), row.is_won.is_some());
    }
    assert_eq!([0, 4].map(|number| bench.workshop.replay(0, number)), [None, None]);
}

#[test]
fn two_settings_take_turns_and_are_told_apart() {
    let mut bench = Bench::open("&games=6&vs=1&vs-kill=lair&vs-ambush=barred");
    (0..2).for_each(|_| _ = bench.play_one());
    assert!(bench.screen().cards.iter().all(|card| card.games == 1));
    assert!(bench.screen().comparison.unwrap().conclusion.contains("do not show"));
    let comparison = bench.finish().screen().comparison.unwrap();
    assert_eq!(comparison.conclusion, "Rule set B is harder to win than Original.");
    let labels: Vec<_> = comparison.rows.iter().map(|row| row.0).take(3).collect();
    assert_eq!(labels, ["It can be killed", "Killing it before its first turn", "Won"]);
}

#[test]
fn a_bad_address_names_its_fault() {
    for (address, cause) in [
        ("#workshop=kingdom", "not for \"kingdom\""),
        ("#workshop&vs=1&vs-kill=never", "\"never\""),
        ("#workshop&removed=e1", "king"),
        ("#workshop&team=hard", "easy or medium"),
        ("#workshop&seed=-1", "whole number"),
        ("#workshop&games=0", "from 1 to 1000"),
        ("#workshop&games=1001", "from 1 to 1000"),
    ] {
        let opened = Workshop::open(&Address::received(address), &Browser::default().library());
        let problem = opened.err().unwrap().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}
