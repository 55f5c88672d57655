use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use oddboard::apart::{Device, Statement};
use oddboard::model::apart::Tone;
use oddboard::model::play::{Effect, Sound};

use super::*;

#[test]
fn a_result_is_unverified_and_tells_no_secret_until_the_friend_reveals() {
    let (mut white, mut black) = duellists();
    alternate(&mut white, &mut black, "e2e4 e7e5");
    white.press_each(&["Menu", "Resign", "Resign"]);
    settle(&mut white);
    white.wish(Wish::NoteSending);
    assert_eq!(
        (white.post().heading.as_str(), standing(&white)),
        ("Unverified", Standing::Unverified)
    );
    assert_eq!(white.screen().panel.coach.unwrap().heading, "Black wins");
    assert!(white.screen().result.is_none() && white.browser.saved_games().is_empty());
    assert!("abcdefgh".chars().all(|file| !white.square(&format!("{file}2")).contains("imposter")));

    send(&mut white, &mut black);
    assert_eq!(standing(&black), Standing::Unsent);
    send(&mut black, &mut white);
    for tab in [&white, &black] {
        assert_eq!((tab.post().tone, standing(tab)), (Tone::Verified, Standing::Filed));
        assert_eq!(tab.ending().unwrap(), "White resigned.");
        assert_eq!(tab.browser.saved_games()[0].1, "pick:b7,g7 pick:b2,c2 e2e4 e7e5 resign:white");
    }
}

#[test]
fn a_lie_is_named_and_leaves_no_result() {
    let (mut white, black) = duellists();
    let bytes = BASE64.decode(stored_seat(&black).lines().nth(1).unwrap()).unwrap();
    let mut cheat = Device::from_bytes(&bytes).unwrap().channel().clone();
    cheat.say(Statement::Resign);
    cheat.say(Statement::Reveal([0; 32]));
    open(&mut white, &format!("https://example.org/#friend={}z", cheat.links()[0]));
    let post = white.post();
    assert_eq!((post.heading.as_str(), post.tone), ("The game is broken", Tone::Alarm));
    assert!(post.words.contains("action"), "{}", post.words);
    assert_eq!(white.screen().panel.coach.unwrap().heading, "No result");
    assert_eq!((standing(&white), white.browser.saved_games().len()), (Standing::Broken, 0));

    cheat.say(Statement::Rematch);
    open(&mut white, &format!("https://example.org/#friend={}z", cheat.links()[0]));
    let words = white.explanation().unwrap();
    assert!(words.starts_with("The game is broken") && !words.contains("unharmed"), "{words}");
}

#[test]
fn a_king_that_is_taken_after_its_move_ends_the_game_at_both_tables() {
    let (mut white, mut black) = suspects("d7,g7", "a2,h2");
    alternate(&mut white, &mut black, "e2e4 e7e5 g1f3 d8h4 f3h4 a7a6");
    send(&mut white, &mut black);
    send(&mut black, &mut white);
    assert!(white.ending().is_some() && white.ending() == black.ending());
    assert!(black.sounds().contains(&Sound::End));
}

#[test]
fn a_verified_game_is_reviewed_and_shared_like_any_other() {
    let (mut white, mut black) = hunters();
    black.press_each(&["Menu", "Give up", "Give up"]);
    send(&mut black, &mut white);
    white.press("Share");
    assert!(white.play().shared().is_some());
    white.press_each(&["Close", "Review"]);
    let Some(Effect::GoTo(address)) = white.effects.pop() else { panic!("it stays") };
    assert_eq!(address.to_string(), format!("#game={}&review=1", white.browser.saved_games()[0].0));

    white.send(Command::Review(1));
    white.press_each(&["Play from here", "Start"]);
    assert_eq!(white.browser.saved_games().len(), 2);
}

#[test]
fn a_draw_is_offered_declined_and_accepted() {
    let (mut white, mut black) = duellists();
    white.press_each(&["Menu", "Offer a draw", "Offer the draw"]);
    assert_eq!(white.post().heading, "Your draw offer goes with your move");
    alternate(&mut white, &mut black, "e2e4");
    assert_eq!(black.post().heading, "Your friend offers a draw");
    black.wish(Wish::DeclineDraw);
    assert!(black.post().controls.is_empty());

    play(&mut black, "e7e5");
    black.press_each(&["Menu", "Offer a draw", "Offer the draw"]);
    send(&mut black, &mut white);
    white.wish(Wish::AcceptDraw);
    send(&mut white, &mut black);
    send(&mut black, &mut white);
    assert_eq!(white.ending().unwrap(), "The players agreed to it.");
    assert_eq!(white.actions(), black.actions());
}

#[test]
fn a_rematch_changes_colours_and_is_one_game_whoever_asks() {
    for do_both_ask in [false, true] {
        let (mut white, mut black) = duellists();
        white.press_each(&["Menu", "Resign", "Resign"]);
        send(&mut white, &mut black);
        black.press("Rematch");
        assert!(black.explanation().unwrap().starts_with("Send the last link first"));
        black.wish(Wish::Close);
        send(&mut black, &mut white);
        let first = white.address.clone();
        black.press("Rematch");
        if do_both_ask {
            white.press("Rematch");
        }
        alternate(&mut black, &mut white, "pick:a7,h7 pick:a2,h2 e2e4");
        assert_eq!(white.address, black.address);
        assert_ne!(white.address, first);
        assert_eq!(standing(&black.browser.open(&first)), Standing::Filed);
        assert_eq!(white.screen().near.seat, oddboard::Seat::Black);
    }
}
