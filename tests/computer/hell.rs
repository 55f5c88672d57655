//! The partner, the commander of Hell, and the presets.

use oddboard::chess::{Move, Role};
use oddboard::hell::{Hell, PRESETS, PublicState};
use oddboard::referee::Referee;
use oddboard::search::Level;
use oddboard::{Actor, Seat, Winner};

use crate::play::{choice, load, play_out};

fn public(referee: &Referee) -> PublicState {
    referee.public::<Hell>(referee.plies())
}

fn winner(referee: &Referee) -> Option<Winner> {
    referee.result()?.winner
}

#[test]
fn a_team_digs_the_adversary_out_and_kills_it_when_it_can() {
    let mut wins = 0;
    for seed in 0..6 {
        let (mut referee, mut could_kill) = (load("hell", ""), false);
        play_out(&mut referee, Level::Medium, seed, 600, |referee, token| {
            assert!(!could_kill, "a kill was passed over before {token}\n{}", referee.export());
            could_kill = public(referee).can_kill(public(referee).position.turn);
        });
        wins += usize::from(winner(&referee) == Some(Winner::Players));
    }
    assert!(wins >= 5, "{wins} wins");
}

#[test]
fn a_team_wins_without_an_ambush() {
    let wins = (0..4).filter(|&seed| {
        let mut referee = load("hell", "[Ambush \"barred\"]");
        play_out(&mut referee, Level::Medium, seed, 1_000, |_, _| {});
        winner(&referee) == Some(Winner::Players)
    });
    assert!(wins.count() >= 3);
}

#[test]
fn a_partner_seldom_eats_a_man_that_it_could() {
    for level in Level::ALL {
        let (mut chances, mut meals) = (0, 0);
        for seed in 0..4 {
            let mut referee = load("hell", "[Ambush \"barred\"]");
            play_out(&mut referee, level, seed, 250, |referee, token| {
                let public = public(referee);
                let partners = public.men().color(!public.position.turn);
                let eats = |token: &str| partners.has(token.parse::<Move>().unwrap().to);
                chances += usize::from(referee.offered().iter().any(|offer| eats(offer)));
                meals += usize::from(eats(token));
            });
        }
        assert!(chances > 100 && meals * 50 < chances, "{level:?}: {meals} in {chances}");
    }
}

#[test]
fn hell_finishes_a_beaten_team() {
    let bare = "a1 b1 c1 d1 f1 g1 h1 a8 b8 c8 d8 f8 g8 h8 a2 b2 c2 g2 h2 a7 b7 c7 g7 h7";
    for seed in 0..4 {
        let tags = format!("[Converts \"on\"] [Ambush \"barred\"] [Removed \"{bare}\"]");
        let mut referee = load("hell", &format!("{tags} lair:d3 e2d3"));
        while let Some(actor) = referee.actor().filter(|_| referee.plies() < 600) {
            let level = if actor == Actor::Seat(Seat::Hell) { Level::Hard } else { Level::Easy };
            referee.play(&choice(&referee, level, seed << 16 | referee.plies() as u64)).unwrap();
        }
        let kings = public(&referee).men().role(Role::King).len();
        assert_eq!((winner(&referee), kings), (Some(Winner::Hell), 0), "{}", referee.export());
    }
}

#[test]
fn the_presets_run_from_the_default_game_to_ever_harder_ones() {
    let options = PRESETS.each_ref().map(|preset| {
        let tags: String =
            preset.tags.iter().map(|(tag, value)| format!("[{tag} \"{value}\"]")).collect();
        public(&load("hell", &tags)).options
    });
    assert!(PRESETS[0].tags.is_empty());
    for (index, pair) in PRESETS.windows(2).enumerate() {
        let rate = |side: usize| f64::from(pair[side].wins) / f64::from(pair[side].games);
        assert!(rate(0) > rate(1), "{} is no harder", pair[1].name);
        assert!(!options[..=index].contains(&options[index + 1]), "{} repeats", pair[1].name);
    }
}
