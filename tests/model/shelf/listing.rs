//! Finding, selecting and naming games.

use oddboard::model::games::GameKind;
use oddboard::model::home::Welcome;
use oddboard::model::library::save_of;
use oddboard::model::shelf::{Filter, Form, Selection, ShelfCommand, State};
use oddboard::referee::LinePath;

use super::*;

fn search(words: &str) -> Filter {
    Filter { words: words.into(), ..Filter::default() }
}

#[test]
fn the_search_and_the_filters_narrow_the_list() {
    let mut page = LibraryPage::open(&three_games());
    let state = |state| Filter { state: Some(state), ..Filter::default() };
    for (filter, titles) in [
        (search(" mask "), &["Masks"][..]),
        (search("ZOË hell"), &["Hunt"]),
        (search("hard"), &["Masks"]),
        (search("b7"), &[]),
        (Filter { game: Some(GameKind::Kingdom), ..Filter::default() }, &["Cards"]),
        (state(State::Finished), &["Hunt"]),
        (state(State::Unfinished), &["Cards", "Masks"]),
        (Filter { game: Some(GameKind::Hell), ..state(State::Unfinished) }, &[]),
    ] {
        page.send(ShelfCommand::Filter(filter.clone()));
        assert_eq!(page.titles(), titles, "{filter:?}");
        assert_eq!(page.screen().tally, format!("{} of 3 games", titles.len()));
    }
}

#[test]
fn showing_older_games_replays_only_those() {
    let mut page = LibraryPage::open(&many_games(100));
    for rows in [60, 90] {
        page.begin(ShelfCommand::ShowMore);
        let steps = std::iter::from_fn(|| page.shelf.has_work().then(|| page.step())).count();
        assert_eq!((page.screen().rows.len(), steps), (rows, 31));
    }
}

#[test]
fn selecting_all_takes_every_game_found_and_one_undo_restores_them() {
    let mut page = LibraryPage::open(&many_games(150));
    let saves = page.saves();
    page.send(ShelfCommand::Filter(search("game 1")));
    page.send(ShelfCommand::SelectAll);
    page.send(ShelfCommand::Toggle(page.screen().rows[0].id.clone()));
    assert_eq!(empty_page().import(&page.export(Selection::Selected)), "Imported 68 games.");
    page.send(ShelfCommand::Delete(Selection::Selected));
    assert_eq!((page.screen().form, page.saves().len()), (Some(Form::Delete(68)), 150));
    page.send(ShelfCommand::Submit(String::new()));
    assert_eq!((page.titles(), page.saves().len()), (vec!["Game 149".into()], 82));
    page.send(ShelfCommand::Undo);
    assert_eq!(page.saves(), saves);
}

#[test]
fn another_filter_drops_the_selection() {
    let mut page = LibraryPage::open(&three_games());
    page.send(ShelfCommand::SelectAll);
    page.send(ShelfCommand::Filter(search("hunt")));
    assert_eq!(page.screen().selected, Some(0));
}

#[test]
fn only_an_action_changes_a_date() {
    let browser = three_games();
    let mut page = LibraryPage::open(&browser);
    let [_, hunt, masks] = [0, 1, 2].map(|row| page.screen().rows[row].id.clone());
    let welcome = Welcome::of(&page.library);
    browser.stall(60_000);
    page.rename(&hunt, "Chase");
    let mut session = page.library.take_up(&masks).unwrap().unwrap().session;
    session.game.annotate(LinePath::MAIN, 1, &|note| note.set_comment("hm")).unwrap();
    page.library.save(save_of(&session, None), browser.date());
    page.send(ShelfCommand::RereadAll);
    assert_eq!(page.titles(), ["Cards", "Chase", "Masks"]);
    assert_eq!(Welcome::of(&page.library), welcome);

    browser.open(&format!("#game={masks}")).make("g1f3");
    page.send(ShelfCommand::Reread(vec![masks]));
    assert_eq!(page.titles(), ["Masks", "Cards", "Chase"]);
}

#[test]
fn users_text_is_short_and_cannot_turn_the_apps_words() {
    let mut page = empty_page();
    let wild = format!("\u{202e}{}", "א".repeat(100_000));
    page.import(&format!("[Event \"{wild}\"] [White \"{wild}\"] {}", among_us("resign:black")));
    page.send(ShelfCommand::Files(vec![(wild, Some(among_us("\u{202e}x").into()))]));
    let screen = page.screen();
    let game = (*screen.rows[0].summary).clone().unwrap();
    assert!(screen.report.contains("\u{2068}א") && screen.report.contains("…\u{2069}: "));
    for text in [game.title, game.headline.unwrap(), screen.report] {
        assert!(text.chars().count() < 250 && !text.contains('\u{202e}'), "{text}");
    }
}

#[test]
fn a_damaged_save_does_not_show_its_secrets() {
    let browser = Browser::default();
    let address = browser.store(&among_us("e4"), "");
    let (id, save) = (id_in(&address), LibraryPage::open(&browser).saves());
    write_save(&browser, id, &save[id].replace("b7,g7", "b7,g7,"));
    write_save(&browser, "brace", &save[id].replace("pick:b7", "{pick:b7"));
    let causes = LibraryPage::open(&browser).titles();
    assert!(causes.iter().all(|it| !it.contains("b7")), "{causes:?}");
    for place in ["action 1", "line 4"] {
        assert!(causes.iter().any(|it| it.starts_with(place)), "{causes:?}");
    }
    let mut page = LibraryPage::open(&browser);
    assert!(page.send(ShelfCommand::Export(Selection::All)).is_none());
    assert_eq!(page.screen().form, Some(Form::Export));
}
