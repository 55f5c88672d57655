use oddboard::Seat;
use oddboard::chess::Color;
use oddboard::model::apart::{Sheet, Standing, Wish, link_in};
use oddboard::model::games::GameKind;
use oddboard::model::library::{Fault, Storage};
use oddboard::model::route::Route;
use oddboard::model::settings::{Change, Settings};
use oddboard::model::setup::{Player, Setup};
use oddboard::referee::Rng;
use oddboard::search::Level;
use oddboard::store::Address;

use super::*;

#[test]
fn set_up_gives_either_seat_to_a_friend_and_remembers_nothing_of_it() {
    let mut settings = Settings::default();
    settings.apply(Change::Player(Seat::Black, Some(Level::Hard)));
    let mut setup = Setup::read(GameKind::Hell, &Address::read("#converts=on"));
    assert_eq!(setup.address_apart(), None);

    setup.seat(Seat::White, Player::Friend);
    assert_eq!(setup.address_apart().unwrap().to_string(), "#new=hell&converts=on&white=friend");
    assert_eq!(setup.player(Seat::Black, &settings), Player::Here(None));
    assert_eq!(setup.seats(), [Seat::White, Seat::Black]);
    assert_eq!(Setup::read(GameKind::Hell, &setup.address()), setup);

    setup.seat(Seat::Black, Player::Friend);
    setup.seat(Seat::White, Player::Here(None));
    assert_eq!(setup.own_seat(), Some(Seat::White));
    setup.seat(Seat::White, Player::Here(Some(Level::Easy)));
    assert_eq!(setup.address_apart(), None);
}

#[test]
fn an_address_that_makes_no_game_says_why_and_saves_nothing() {
    for (address, cause) in [
        ("#new=hell&white=friend&black=friend", "you take the other"),
        ("#new=hell&white=easy&black=friend", "you take the other"),
        ("#new=hell&converts=on&hell=human&black=friend", "the computer commands Hell"),
        ("#new=kingdom&black=friend&clock=5%2B3", "no clock"),
        ("#new=go&black=friend", "go"),
        ("#new=hell&black=friend&kill=kindness", "kindness"),
        ("#apart=0123456789ab", "not saved in this browser"),
    ] {
        let tab = Tab::open(address);
        let problem = tab.arrival().as_ref().err().unwrap().to_string();
        assert!(problem.contains(cause), "{address}: {problem}");
        assert_eq!(tab.browser.storage.keys(), [""; 0]);
    }
}

#[test]
fn an_embed_opens_no_seat() {
    let (white, _) = duellists();
    let open = |address: &str| {
        let address = Address::read(&format!("{address}&embed=1"));
        Route::of(&address, &mut white.browser.library(), &mut Rng::new(1))
    };
    assert!(matches!(open(&white.address), Ok(Route::Table(it)) if it.session.game.plies() == 0));
    assert!(open("#new=hell&black=friend").is_err());
}

#[test]
fn in_hell_white_may_move_before_inviting() {
    let (mut white, mut black) =
        (device(1, "#new=hell&black=friend&pace=every-round"), device(2, ""));
    white.make("b1c3");
    settle(&mut white);
    black.open_link(&white.link());
    let invitation = black.invitation();
    assert_eq!((invitation.kind, invitation.seat), (GameKind::Hell, Seat::Black));
    assert!(invitation.options.is_some());
    assert_eq!(black.browser.storage.keys(), [""; 0]);

    black.accept(false);
    assert_eq!(black.actions(), white.actions());
    assert_eq!(black.screen().near.seat, Seat::Black);
    assert_eq!((standing(&white), standing(&black)), (Standing::Unsent, Standing::YourTurn));
}

#[test]
fn a_name_is_optional_and_reaches_the_friend() {
    let mut white = device(1, "");
    white.library.change_settings(Change::Name(Seat::White, "名".repeat(48)));
    white.visit("#new=hell&black=friend");
    play(&mut white, "b1c3");
    let mut black = device(2, "");
    black.open_link(&white.link());
    assert_eq!(black.invitation().host, Some("名".repeat(24)));
    black.accept_as(" Bo\n", false);
    alternate(&mut black, &mut white, "g8f6");
    assert_eq!(white.screen().far.name, "Bo");
}

#[test]
fn a_reply_continues_the_same_game_and_its_move_is_shown_and_told() {
    let (mut white, mut black) = duellists();
    let address = black.address.clone();
    white.make("e2e4");
    black.open_link(&white.link());
    assert_eq!(black.address, address);
    assert_eq!(black.square("e4"), "e4, empty");
    black.wait(1000);
    assert!(black.square("e4").starts_with("e4, white pawn"));
    assert!(black.report().concat().contains("e4"), "{:?}", black.report());
    assert_eq!(black.strip(Color::Black).prompt, "Your move");
    assert!(!black.post().is_link_due);
}

#[test]
fn the_table_shows_this_seats_secrets_and_offers_no_help() {
    let (mut white, _) = duellists();
    assert!(white.square("b7").contains("imposter"), "{}", white.square("b7"));
    assert!(white.strip(Color::Black).corner.unwrap().reveal.is_none());
    play(&mut white, "e2e4");
    let before = white.actions();
    for command in [Command::AskHint, Command::TakeBack(2)] {
        white.send(command);
    }
    assert_eq!((white.actions(), white.thoughts.len()), (before, 0));
    assert!(!white.offers("Hint") && !white.offers("Take back"));
    white.press("Menu");
    assert!(!white.offers("Share") && !white.offers("Study") && white.offers("Resign"));
}

#[test]
fn a_gamble_waits_for_the_friends_verdict_and_says_so() {
    let (mut white, mut black) = duellists();
    white.kick("b2");
    settle(&mut white);
    assert!(white.square("b2").contains("pawn"));
    white.wish(Wish::NoteSending);
    assert_eq!(white.post().words, oddboard::apart::Matter::Verdict.awaited());
    white.reload();
    send(&mut white, &mut black);
    alternate(&mut black, &mut white, "e7e5");
    assert!(white.actions().ends_with("kick:b2 e7e5"));
    assert!(white.speech().contains("imposter"), "{}", white.speech());
}

#[test]
fn the_spectacle_of_ones_own_move_is_not_cut_short() {
    let (mut white, mut black) = duellists();
    alternate(&mut white, &mut black, "e2e4 e7e5 g1f3 d8h4");
    white.make("f3h4");
    assert!(white.screen().field.showing.is_some());
}

#[test]
fn an_action_that_cannot_be_saved_is_neither_shown_nor_sent() {
    let (mut white, mut black) = duellists();
    white.browser.storage.fail_with(Some(Fault::Full));
    let before = (white.actions(), white.post());
    white.make("e2e4");
    assert!(white.notice().starts_with("Storage is full"), "{}", white.notice());
    assert_eq!((white.actions(), white.post()), before);

    white.browser.storage.fail_with(None);
    play(&mut white, "d2d4");
    black.browser.storage.fail_with(Some(Fault::Full));
    let link = send(&mut white, &mut black);
    assert!(black.explanation().unwrap().contains("Storage is full"));
    black.browser.storage.fail_with(None);
    open(&mut black, &link);
    assert!(black.actions().ends_with("d2d4"));
}

#[test]
fn a_second_tab_follows_and_cannot_make_another_move() {
    let (mut white, mut black) = duellists();
    let mut other = white.duplicate();
    play(&mut white, "e2e4");
    other.make("d2d4");
    settle(&mut other);
    assert_eq!((other.actions(), other.link()), (white.actions(), white.link()));

    send(&mut white, &mut black);
    alternate(&mut black, &mut other, "e7e5");
    white.hear_seat();
    settle(&mut white);
    assert!(white.actions().ends_with("e2e4 e7e5"));
}

#[test]
fn a_link_is_found_however_a_chat_hands_it_on() {
    let (mut white, mut black) = duellists();
    play(&mut white, "e2e4");
    let link = white.link();
    let (start, end) = link.split_at(link.len() - 30);
    for text in [
        format!("your move! ({link})."),
        format!("_{}_ hurry", link.replace('_', "\\_")),
        format!("> {start}\n> {end}\n> Ann"),
        format!("https://example.org/#friend=older\n\n[move]({link})"),
    ] {
        assert_eq!(format!("https://example.org/{}", link_in(&text).unwrap()), link, "{text}");
    }
    black.press("Paste reply");
    black.wish(Wish::Paste("hello".into()));
    assert_eq!(black.post().sheet, Some(Sheet::Paste));
    assert!(black.post().objection.contains("no link"));
    black.wish(Wish::Paste(format!("Here: {link}")));
    settle(&mut black);
    assert!(black.actions().ends_with("e2e4") && black.post().sheet.is_none());
}

#[test]
fn an_inviter_who_begins_is_told_that_the_link_comes_next() {
    let (mut white, mut black) = (device(1, "#new=hell&black=friend"), device(2, ""));
    assert_eq!(white.post().heading, "You begin");
    alternate(&mut white, &mut black, "b1c3");
    assert_eq!(black.post().heading, "");
    alternate(&mut black, &mut white, "g8f6");
    assert_eq!(white.post().heading, "");
}

#[test]
fn an_invitation_proposes_the_name_of_the_latest_game() {
    let mut guest = device(3, "");
    for (seed, proposed) in [(1, ""), (2, "Ada")] {
        let mut host = device(seed, "#new=hell&black=friend");
        play(&mut host, "b1c3");
        guest.open_link(&host.link());
        assert_eq!(guest.invitation().guest, proposed);
        guest.accept_as("Ada", false);
    }
}

#[test]
fn whites_pick_is_not_told_of_before_it_is_made() {
    let (mut black, mut white) = (device(1, "#new=among-us&white=friend"), device(2, ""));
    assert!(black.report().is_empty() && black.screen().panel.moves.is_none());
    play(&mut black, "pick:b2,c2");
    assert!(black.screen().panel.moves.is_none());
    assert_eq!(black.report().concat(), "Black has picked two imposters.");
    assert!(!black.speech().contains("White has picked"));

    send(&mut black, &mut white);
    play(&mut white, "pick:b7,g7 e2e4");
    send(&mut white, &mut black);
    assert!(black.screen().panel.moves.is_some());
}

#[test]
fn a_link_that_was_copied_is_not_called_unsent_because_storage_is_full() {
    let (mut white, _) = duellists();
    play(&mut white, "e2e4");
    white.browser.storage.fail_with(Some(Fault::Full));
    white.wish(Wish::NoteSending);
    assert_eq!(white.explanation(), None);
}

#[test]
fn towers_are_placed_one_to_a_link_and_the_table_says_so() {
    let (mut black, mut white) = (device(1, "#new=kingdom&white=friend"), device(2, ""));
    black.press("Place for me");
    send(&mut black, &mut white);
    white.press("Place for me");
    send(&mut white, &mut black);
    black.press("Place for me");
    settle(&mut black);
    assert_eq!(black.game().plies(), 3);
    assert!(black.post().words.starts_with("You place the towers in turn"));
    for _ in 0..2 {
        send(&mut black, &mut white);
        white.press("Place for me");
        send(&mut white, &mut black);
        black.press("Place for me");
    }
    send(&mut black, &mut white);
    white.press("Place for me");
    settle(&mut white);
    assert!(white.post().words.ends_with("What you draw comes with their reply."));
}

#[test]
fn hell_moves_once_another_tab_has_made_room() {
    let (mut mover, mut other) = (device(1, "#new=hell&converts=on&black=friend"), device(2, ""));
    let mut rng = Rng::new(1);
    while !mover.is_thinking() {
        let action = oddboard::catalog::random_action(mover.game(), &mut rng).unwrap();
        let action = oddboard::catalog::complete(mover.game(), action);
        mover.send(Command::Intent(Intent::Play(action)));
        mover.wait(60_000);
        if !mover.is_thinking() {
            send(&mut mover, &mut other);
            std::mem::swap(&mut mover, &mut other);
        }
    }
    let plies = mover.game().plies();
    mover.browser.storage.fail_with(Some(Fault::Full));
    settle(&mut mover);
    assert_eq!(mover.game().plies(), plies);
    mover.browser.storage.fail_with(None);
    mover.hear_seat();
    settle(&mut mover);
    assert!(mover.game().plies() > plies);
}

#[test]
fn a_rematch_with_no_room_for_its_seat_is_not_wished_for() {
    let (mut white, mut black) = hunters();
    white.press_each(&["Menu", "Give up", "Give up"]);
    send(&mut white, &mut black);
    let seat = stored_seat(&white);
    white.browser.storage.leave_room(100);
    white.press("Rematch");
    assert!(white.explanation().unwrap().contains("torage is full"));
    assert_eq!(stored_seat(&white), seat);
}
