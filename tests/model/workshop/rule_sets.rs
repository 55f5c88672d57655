use oddboard::model::games::GameKind;
use oddboard::model::library::{Fault, Storage};
use oddboard::model::presenter::OptionField;
use oddboard::model::rulebook::Block;
use oddboard::model::setup::Setup;
use oddboard::model::share::Markup;
use oddboard::model::shelf::Selection;
use oddboard::model::workshop::RuleSet;

use super::*;
use crate::harness::{LibraryPage, Tab};

const BACKUP: &str = include_str!("../../fixtures/library-rule-sets.json");

fn names_in(browser: &Browser) -> Vec<String> {
    Bench::in_browser(browser, "").names()
}

#[test]
fn a_rule_set_is_saved_renamed_deleted_and_brought_back() {
    let browser = Browser::default();
    let mut bench = Bench::in_browser(&browser, "&pace=every-round");
    assert_eq!(bench.save("  Friday\u{202e}\n night "), None);
    let respelt = Bench::in_browser(&browser, "&PACE=Every-Round&kill=two-colours");
    assert_eq!(respelt.card().title, "Friday night");
    assert_eq!(bench.name(Dialog::Rename("Friday night".into()), "Sunday"), None);
    assert_eq!(names_in(&browser), ["Sunday"]);
    bench.send(Input::Delete("Sunday".into()));
    assert!(names_in(&browser).is_empty());
    bench.send(Input::Undo);
    assert_eq!(bench.card().title, "Sunday");
}

#[test]
fn a_refused_name_loses_nothing() {
    let browser = Browser::default();
    let mut bench = Bench::in_browser(&browser, "");
    let longest = "é".repeat(40);
    assert_eq!([bench.save("A"), bench.save(&longest)], [None, None]);
    for (name, cause) in [(" ", "needs a name"), ("A", "already"), (&"é".repeat(41), "at most 40")]
    {
        assert!(bench.save(name).unwrap().contains(cause));
        assert!(bench.name(Dialog::Rename(longest.clone()), name).unwrap().contains(cause));
    }
    browser.storage.fail_with(Some(Fault::Full));
    assert!(bench.name(Dialog::Rename("A".into()), "B").unwrap().contains("full"));
    assert_eq!(names_in(&browser), ["A", &longest]);
    browser.storage.fail_with(None);
    (2..100).for_each(|number| assert_eq!(bench.save(&number.to_string()), None));
    assert!(bench.save("One more").unwrap().contains("limit"));
}

#[test]
fn where_storage_is_blocked_it_says_so() {
    let browser = Browser::default();
    browser.storage.fail_with(Some(Fault::Blocked));
    let mut bench = Bench::in_browser(&browser, "");
    assert_eq!((bench.save("A"), bench.names()), (None, vec!["A".into()]));
    assert!(bench.screen().notice.contains("only while this page is open"));
}

#[test]
fn its_link_survives_a_chat_and_never_writes_over_another() {
    for (name, keys) in [("Is it <b>hard</b>? 5+3 & more!", "&removed=d1,d8"), ("אחד.", "")] {
        let set = RuleSet { name: name.into(), setting: Bench::open(keys).card().setting };
        let received = Address::received(&format!("{}). Try it", set.link()));
        assert_eq!(RuleSet::linked(&received).unwrap(), set);

        let browser = Browser::default();
        Bench::in_browser(&browser, "&converts=on").save(name);
        (0..2).for_each(|_| _ = set.adopt(&mut browser.library()).unwrap());
        assert_eq!(names_in(&browser), [name, &format!("{name} (2)")]);
    }
}

#[test]
fn its_embed_plays_that_game_and_its_rules_name_every_man_left_out() {
    let setting = Bench::open("&movement=amazon&removed=a2,b2,c2,d2,e2").card().setting;
    let set = RuleSet { name: "\"><script>".into(), setting };
    let snippet = Markup::Element.rule_set_snippet(&set, "");
    assert!(!snippet.html.contains("\"><script>"), "{}", snippet.html);
    assert!(snippet.html.contains("<figcaption>Chess in Hell: &quot;&gt;&lt;script&gt;</"));
    let tab = Tab::open(&snippet.preview_url);
    assert_eq!(tab.game().tags().get("Movement"), Some("amazon"));
    assert_eq!(tab.game().tags().get("Removed"), Some("a2 b2 c2 d2 e2"));
    let men = Block::Paragraph("The men on a2, b2, c2, d2 and e2 are left out.".into());
    assert!(set.setting.rulebook().summary.contains(&men));
}

#[test]
fn the_set_up_page_offers_it_after_the_presets() {
    let browser = Browser::default();
    Bench::in_browser(&browser, "&movement=amazon&removed=d1").save("Lazy horse");
    let last_card = |setup: &Setup| match setup.fields(&browser.library()).remove(0) {
        OptionField::Presets(mut cards) => cards.pop().unwrap(),
        other => panic!("{other:?}"),
    };
    let mut setup = Setup::read(GameKind::Hell, &Address::received("#setup=hell&converts=on"));
    let card = last_card(&setup);
    assert_eq!((card.name.as_str(), card.is_chosen), ("Lazy horse", false));
    setup.change(card.changes);
    assert!(last_card(&setup).is_chosen);
    assert_eq!(setup.address().to_string(), "#setup=hell&movement=amazon&removed=d1");
}

#[test]
fn they_travel_in_the_backup_readable_or_not() {
    let browser = Browser::default();
    Bench::in_browser(&browser, "&movement=amazon&ambush=barred&removed=d8,d1")
        .save("Friday night");
    let later = "oddboard-rule-set 2\nnew things";
    browser.storage.clone().write("oddboard.rule-set.Later", later).unwrap();
    assert_eq!(LibraryPage::open(&browser).export(Selection::All), BACKUP.trim_end());

    let other = Browser::default();
    Bench::in_browser(&other, "").save("Friday night");
    let mut page = LibraryPage::open(&other);
    assert_eq!(page.import(BACKUP), "Added 2 rule sets.");
    assert_eq!(page.import(BACKUP), "You already had 2 rule sets.");
    let sets = Bench::in_browser(&other, "").screen().rule_sets;
    let summaries = sets.iter().map(|(name, it)| (&name[..], it.as_ref().map(|it| it.summary())));
    let expected = [
        ("Friday night", Some("The usual options.".into())),
        ("Friday night (2)", Some("Knight's leaps; no ambush; d1 and d8 left out.".into())),
        ("Later", None),
    ];
    assert_eq!(Vec::from_iter(summaries), expected);
}

#[test]
fn a_backup_that_does_not_fit_adds_none_and_one_past_the_limits_says_so() {
    let browser = Browser::default();
    browser.storage.leave_room(130);
    assert!(LibraryPage::open(&browser).import(BACKUP).contains("not enough room"));
    assert!(names_in(&browser).is_empty());

    let sets = Vec::from_iter((0..102).map(|it| (it.to_string(), "")).chain([(" ".into(), "")]));
    let file =
        serde_json::json!({"oddboard-library": 1, "games": [], "extras": {"rule-sets": sets}});
    assert_eq!(
        LibraryPage::open(&Browser::default()).import(&file.to_string()),
        "Added 100 rule sets. Left out 1 rule set without a name of 1 to 40 characters. \
         Left out 2 rule sets beyond the limit of 100."
    );
}
