//! The set-up page's presets and options.

use super::aids::ATTACKED;
use super::figures::{ADVERSARY, COLORS, men_and_stones};
use crate::chess::{BitBoard, Color, Role, Square, square_list};
use crate::hell::{
    Hell, Kill, Movement, Options, PRESETS, Pace, Preset, PublicState, REMOVED, TEMPER, Temper,
};
use crate::model::presenter::{Chosen, OptionChanges, OptionField, PresetCard, SquarePicker};
use crate::model::scene::{Diagram, Drawing, LiveBoard, Look, Motion, Paint, Scene};
use crate::referee::{OptionSpec, Rules, Tags, listed};

/// More men left out than this are counted instead of named.
const REMOVED_NAMED: u32 = 4;

fn preset_card(preset: &Preset, tags: &Tags) -> PresetCard {
    let value = |spec: &OptionSpec| {
        let given = preset.tags.iter().find(|(tag, _)| *tag == spec.tag);
        (spec.tag, given.map(|(_, value)| value.to_string()))
    };
    let changes: OptionChanges = Hell::OPTIONS.iter().map(value).collect();
    let share = 100.0 * f64::from(preset.wins) / f64::from(preset.games);
    PresetCard {
        name: preset.name.into(),
        blurb: preset.blurb.into(),
        record: format!("Computer teams won {}%", share.round()),
        is_chosen: changes.iter().all(|(tag, value)| tags.get(tag) == value.as_deref()),
        changes,
    }
}

fn reach_diagram(options: &Options) -> OptionField {
    let reach = options.movement.reach(Square::D4, BitBoard::EMPTY);
    let mut scene = Scene::default();
    scene.put(reach, ATTACKED, "");
    scene.put(reach, Look::mark("dot", Paint::plain("#35e06b", "#04210f")), "");
    scene.put([Square::D4], ADVERSARY, "");
    OptionField::Diagram {
        caption: "Its reach",
        diagram: Diagram { scene, bottom: Color::White, colors: COLORS },
        spoken: format!("From d4 on an empty board it reaches {}", square_list(reach)),
    }
}

fn removal_board(options: Options) -> OptionField {
    let full = PublicState::new(Options { removed: BitBoard::EMPTY, ..options });
    let mut scene = men_and_stones(&full, Color::White);
    scene.put(options.removed, Look::CROSS, "removed");
    let board = LiveBoard {
        scene,
        motion: Motion::default(),
        bottom: Color::White,
        colors: COLORS,
        has_coordinates: false,
        turns_far_men: false,
        may_be_swiped: true,
        drawing: Drawing::Barred,
    };
    OptionField::Squares(SquarePicker {
        caption: "Tap men to leave them out",
        board,
        tag: REMOVED.tag,
        chosen: options.removed,
        choosable: full.men().occupied() - full.men().role(Role::King),
    })
}

pub fn form(tags: &Tags) -> Vec<OptionField> {
    let Ok(options) = Options::from_tags(tags) else { return Vec::new() };
    // Where a player commands Hell, it has no temper.
    let has_menu =
        |spec: &&OptionSpec| **spec != REMOVED && !(options.converts && **spec == TEMPER);
    let menu = |&spec| OptionField::Menu(Chosen::of(spec, tags));
    let mut fields: Vec<_> = Hell::OPTIONS.iter().filter(has_menu).map(menu).collect();
    fields.push(OptionField::SideBySide(vec![reach_diagram(&options), removal_board(options)]));
    let presets: Vec<_> = PRESETS.iter().map(|preset| preset_card(preset, tags)).collect();
    let unusual = in_force(tags);
    let summary = if unusual.is_empty() || presets.iter().any(|preset| preset.is_chosen) {
        "Every option".into()
    } else {
        format!("Every option ({})", unusual.join("; "))
    };
    vec![
        OptionField::Presets(presets),
        OptionField::Folded { summary, fields },
        OptionField::Warning(why_hopeless(options)),
    ]
}

fn why_hopeless(options: Options) -> Option<&'static str> {
    let can_be_won = |options| PublicState::new(options).can_be_won();
    if can_be_won(options) {
        None
    } else if can_be_won(Options { removed: BitBoard::EMPTY, ..options }) {
        Some("With these men left out, the game cannot be won.")
    } else {
        Some("It never waits on its lair, so without the ambush the game cannot be won.")
    }
}

pub fn in_force(tags: &Tags) -> Vec<String> {
    let Ok(options) = Options::from_tags(tags) else { return Vec::new() };
    let movement = match options.movement {
        Movement::Queen => None,
        Movement::Amazon => Some("knight's leaps"),
        Movement::LongLeapers => Some("long leaps"),
        Movement::AllLeapers => Some("long and short leaps"),
    };
    let kill = match options.kill {
        Kill::TwoColours => None,
        Kill::TwoQueens => Some("a kill needs queens"),
        Kill::Lair => Some("a kill only on its lair"),
        Kill::NoPawns => Some("a kill once no pawn is left"),
        Kill::SixLost => Some("a kill once six men are lost"),
    };
    let temper = match options.temper {
        Temper::Ruthless => None,
        Temper::Cautious => Some("a cautious temper"),
        Temper::D3 => Some("a fickle temper"),
    };
    let pace = (options.pace == Pace::EveryRound).then_some("it acts every second move");
    let ambush = options.ambush_barred.then_some("no ambush");
    let converts = options.converts.then_some("converts");
    let removed = match options.removed.len() {
        0 => None,
        1..=REMOVED_NAMED => Some(format!("{} left out", listed(options.removed, "and"))),
        many => Some(format!("{many} men left out")),
    };
    let phrases = [movement, kill, pace, temper, ambush, converts];
    phrases.into_iter().flatten().map(String::from).chain(removed).collect()
}

/// The men that [`in_force`] only counts.
pub fn small_print(tags: &Tags) -> Option<String> {
    let removed = Options::from_tags(tags).ok()?.removed;
    let words = || format!("The men on {} are left out.", listed(removed, "and"));
    (removed.len() > REMOVED_NAMED).then(words)
}
