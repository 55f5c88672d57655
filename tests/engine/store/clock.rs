use oddboard::chess::Color::{Black, White};
use oddboard::store::{Clock, TimeControl};

fn clock(control: &str) -> Clock {
    Clock::new(TimeControl::read(control).unwrap())
}

fn times(clock: &Clock, now: u64) -> [u64; 2] {
    [White, Black].map(|player| clock.left(player, now))
}

#[test]
fn a_time_control_is_minutes_and_an_increment() {
    let read = |text| TimeControl::read(text).map(|control| control.to_string());
    assert_eq!(["5+3", "5 3", "5"].map(|text| read(text).unwrap()), ["5+3", "5+3", "5+0"]);
    for text in ["", "0+3", "5+", "-5", "1.5", "5+3+1", "99999"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn only_the_running_players_time_passes() {
    let mut clock = clock("1+0");
    assert_eq!(times(&clock, 5_000), [60_000, 60_000]);
    clock.run(Some(White), 5_000);
    clock.run(Some(Black), 15_000);
    assert_eq!((times(&clock, 19_000), clock.running_for()), ([50_000, 56_000], Some(Black)));
}

#[test]
fn a_pause_costs_nothing() {
    let mut clock = clock("1+0");
    clock.run(Some(White), 0);
    clock.run(None, 1_000);
    clock.run(Some(White), 900_000);
    assert_eq!(times(&clock, 901_000), [58_000, 60_000]);
}

#[test]
fn the_increment_goes_to_one_player() {
    let mut clock = clock("1+3");
    clock.run(Some(White), 0);
    clock.add_increment(White);
    clock.run(Some(Black), 1_000);
    assert_eq!(times(&clock, 1_000), [62_000, 60_000]);
}

#[test]
fn time_stops_at_zero_and_is_not_won_by_setting_the_device_back() {
    let mut clock = clock("1+0");
    clock.run(Some(White), 100_000);
    assert_eq!([clock.left(White, u64::MAX), clock.left(White, 0)], [0, 60_000]);
}
