//! The rules and the table follow the options in force.

use oddboard::model::games::GameKind;
use oddboard::model::play::screen::DialogScreen;
use oddboard::model::play::{Command, Sheet};
use oddboard::model::route::Route;
use oddboard::model::rulebook::{Block, Rulebook};
use oddboard::model::setup::Setup;
use oddboard::referee::{Rng, Tags};
use oddboard::store::Address;

use crate::harness::{Browser, Tab};

fn open(address: &str) -> Result<Rulebook, String> {
    let mut library = Browser::default().library();
    match Route::of(&Address::read(address), &mut library, &mut Rng::new(0)) {
        Ok(Route::Rules(rulebook)) => Ok(rulebook),
        Ok(_) => panic!("{address} is not a page of rules"),
        Err(problem) => Err(problem.to_string()),
    }
}

fn text(blocks: &[Block]) -> String {
    let words = |block: &Block| match block {
        Block::Heading(words) | Block::Paragraph(words) => words.clone(),
        Block::List(items) => items.join("\n"),
        Block::Example(example) => {
            let step = example.after(0);
            format!("{}. {}", step.title, step.options.unwrap_or_default())
        }
    };
    blocks.iter().map(words).collect::<Vec<_>>().join("\n")
}

fn whole_text(address: &str) -> String {
    let Rulebook { summary, details, .. } = open(address).unwrap();
    text(&[summary, details].concat())
}

/// Every combination of the options that have a list of values.
fn every_choice(kind: GameKind) -> Vec<Tags> {
    let specs = kind.about().variant.options.iter().filter(|spec| !spec.values.is_empty());
    specs.fold(vec![Tags::default()], |choices, spec| {
        let with = |tags: &Tags, value| {
            let mut tags = tags.clone();
            tags.set(spec.tag, value);
            tags
        };
        choices.iter().flat_map(|tags| spec.values.iter().map(|it| with(tags, it.id))).collect()
    })
}

#[test]
fn every_choice_of_options_reads_as_whole_sentences() {
    for kind in GameKind::ALL {
        for tags in every_choice(kind) {
            let Rulebook { summary, details, .. } = Rulebook::of(kind, &tags);
            let mut blocks = [summary, details].concat();
            blocks.retain(|block| matches!(block, Block::Paragraph(_) | Block::List(_)));
            for line in text(&blocks).lines() {
                let has_gap = ["  ", " .", " ,", "..", "=", "@"].iter().any(|it| line.contains(it));
                let is_whole = line.starts_with(char::is_uppercase) && line.ends_with('.');
                assert!(is_whole && !has_gap, "{line:?} with {tags:?}");
            }
        }
    }
}

#[test]
fn each_option_takes_the_usual_rule_out_and_puts_its_own_in() {
    let usual = whole_text("#rules=hell");
    for (keys, old, new) in [
        ("movement=amazon", "like a queen.", "like a queen or a knight."),
        ("movement=long-leapers", "like a queen.", "or a zebra (2,3)."),
        ("movement=all-leapers", "like a queen.", "or an alfil (2,2)."),
        ("kill=two-queens", "a black piece both", "a black queen both"),
        ("kill=lair", "a black piece both", "capturing it on the square where it woke"),
        ("kill=no-pawns", "a pawn included", "neither of you has a pawn"),
        ("kill=SIX-LOST", "survivor's men", "lost six men between you"),
        ("pace=every-round", "again after every move", "again after every second move"),
        ("temper=cautious", "takes a defended man when", "It eats your undefended men"),
        ("temper=d3", "It eats your men", "First it rolls a d3"),
        ("ambush=barred", "An ambush", "but not before its first turn"),
        ("converts=on", "Dice give it", "A third player commands it"),
    ] {
        let changed = whole_text(&format!("#rules=hell&{keys}"));
        assert!(usual.contains(old) && !usual.contains(new), "{keys}");
        assert!(changed.contains(new) && !changed.contains(old), "{keys}");
    }
}

#[test]
fn a_temper_is_ignored_where_a_player_commands_hell() {
    let converts = whole_text("#rules=hell&converts=on");
    for temper in ["cautious", "d3"] {
        assert_eq!(whole_text(&format!("#rules=hell&converts=on&temper={temper}")), converts);
    }
}

#[test]
fn an_example_names_the_options_that_it_relies_on() {
    let usual = whole_text("#rules=hell");
    assert!(
        usual.contains("Trap it. In this example: it acts every second move; a cautious temper.")
    );
    assert!(usual.contains("Guard the kings. In this example: long leaps; no ambush."));
    assert!(usual.contains("Wake it. \n"));
    let amazon = whole_text("#rules=hell&movement=amazon");
    assert!(amazon.contains("Wake it. This example has the usual options."));
}

#[test]
fn rules_with_an_unknown_option_are_refused() {
    assert_eq!(
        open("#rules=hell&pace=slow").unwrap_err(),
        "These rules cannot be shown: tag Pace: \"slow\" is not one of every-move, every-round."
    );
}

#[test]
fn the_set_up_links_to_the_rules_that_it_sums_up() {
    let mut setup = Setup::read(GameKind::Hell, &Address::default());
    setup.change(vec![("Kill", Some("lair".into())), ("Removed", Some("d1 d8".into()))]);
    let rulebook = setup.rulebook();
    assert!(text(&rulebook.summary).ends_with("a kill only on its lair; d1 and d8 left out."));
    assert_eq!(open(&rulebook.address("rules").to_string()), Ok(rulebook));
}

#[test]
fn the_table_names_the_options_in_force_and_no_others() {
    let line = |game: &str| Tab::open(&format!("#new={game}")).screen().panel.options;
    for usual in ["hell", "hell&movement=queen&removed=", "kingdom&hands=secret", "among-us"] {
        assert_eq!(line(usual), None, "{usual}");
    }
    assert_eq!(line("kingdom&hands=open").unwrap(), "Options: open hands.");
    assert_eq!(line("hell&converts=on&temper=d3").unwrap(), "Options: converts.");
    assert_eq!(
        line("hell&movement=amazon&ambush=barred&removed=a2+b2+c2+d2+e2").unwrap(),
        "Options: knight's leaps; no ambush; 5 men left out."
    );
}

#[test]
fn the_tables_rules_are_those_of_its_game() {
    for game in ["hell&kill=lair", "kingdom&hands=open"] {
        let mut you = Tab::open(&format!("#new={game}"));
        you.send(Command::Open(Sheet::Rules));
        let Some(DialogScreen::Rules(shown)) = you.screen().dialog else { panic!("no rules") };
        assert_eq!(shown.summary, open(&format!("#rules={game}")).unwrap().summary);
        assert_ne!(shown.summary, Rulebook::of(shown.kind, &Tags::default()).summary);
    }
}
