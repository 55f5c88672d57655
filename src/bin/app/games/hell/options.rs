//! The set-up page's presets and options.

use oddboard::chess::{BitBoard, Color, Role, Square, square_list};
use oddboard::hell::{Options, PRESETS, Preset, PublicState};
use oddboard::referee::Tags;
use yew::prelude::*;

use super::scene::{ADVERSARY, men_and_stones};
use super::{ABOUT, aids};
use crate::board::{self, Board, Gesture, Look, Motion, Scene};
use crate::presenter::SetTags;
use crate::ui::{self, Button, group, text};

fn preset_button(preset: &'static Preset, tags: &Tags, set: &SetTags) -> Html {
    let value_of =
        |name| preset.tags.iter().find(|(other, _)| *other == name).map_or("", |(_, value)| value);
    let changes: Vec<_> =
        ABOUT.option_tags.iter().map(|it| (it.tag, value_of(it.tag).to_string())).collect();
    let is_chosen = changes.iter().all(|(name, value)| tags.get(name).unwrap_or_default() == value);
    let rate = format!(
        "Computer teams won {}%",
        (100 * u32::from(preset.wins) + u32::from(preset.games) / 2)
            / u32::from(preset.games.max(1))
    );
    let details = group("span", "", vec![text("b", "", preset.name), text("small", "", &rate)]);
    Button::new(preset.blurb, "")
        .style("preset")
        .picture(details)
        .pressed(is_chosen)
        .sends(set, changes)
}

fn menu(index: usize, tags: &Tags, set: &SetTags) -> Html {
    let spec = ABOUT.option_tags[index];
    let (name, label, values) = (spec.tag, spec.label, spec.values);
    let options: Vec<_> = values.iter().map(|it| (it.id, it.label)).collect();
    let choose = set.reform(move |value: String| {
        vec![(name, if value == values[0].id { String::new() } else { value })]
    });
    ui::select(label, &options, tags.get(name).unwrap_or(values[0].id), choose)
}

fn reach_diagram(options: &Options) -> Html {
    let mut scene = Scene::default();
    let reach = options.movement.reach(Square::D4, BitBoard::EMPTY);
    scene.put(reach, aids::ATTACKED, "");
    scene.put(reach, Look::new(board::Layer::Mark, "dot", ["#35e06b", "#04210f", "none"]), "");
    scene.put(Square::D4.bitboard(), ADVERSARY, "");
    let label = format!("From d4 on an empty board it reaches {}", square_list(reach));
    group(
        "figure",
        "",
        vec![
            text("figcaption", "", "Its reach"),
            board::picture(&scene, Color::White, ABOUT.squares, &label),
        ],
    )
}

fn removal_board(options: Options, set: &SetTags) -> Html {
    let full = PublicState::new(Options { removed: BitBoard::EMPTY, ..options });
    let removable = full.men().occupied() - full.men().role(Role::King);
    let mut scene = men_and_stones(&full);
    scene.put(options.removed, Look::CROSS, "removed");
    let on_gesture = set.filter_reform(move |gesture| match gesture {
        Gesture::Tap(square) if removable.has(square) => {
            Some(vec![("Removed", square_list(options.removed ^ square.bitboard()))])
        }
        _ => None,
    });
    let on_gesture = Callback::from(move |gesture| on_gesture.emit(gesture).unwrap_or_default());
    let board = html! {
        <Board {scene} motion={Motion::default()} bottom={Color::White} squares={ABOUT.squares} has_coordinates=false turns_far_men=false {on_gesture} />
    };
    group("figure", "", vec![text("figcaption", "", "Tap men to leave them out"), board])
}

pub fn form(tags: &Tags, set: &SetTags) -> Vec<Html> {
    let Ok(options) = Options::from_tags(tags) else { return Vec::new() };
    let presets = group(
        "div",
        "presets",
        PRESETS.iter().map(|preset| preset_button(preset, tags, set)).collect(),
    );
    // Where a player commands Hell, it has no temper.
    let applies = |&index: &usize| !(options.converts && ABOUT.option_tags[index].tag == "Temper");
    let menus = (0..ABOUT.option_tags.len() - 1)
        .map(|index| if applies(&index) { menu(index, tags, set) } else { Html::default() });
    let mut folded: Vec<_> = menus.collect();
    folded.push(group("div", "pair", vec![reach_diagram(&options), removal_board(options, set)]));
    let warning = if PublicState::new(options).can_be_won() {
        ""
    } else {
        "With these men and this kill condition, the game cannot be won."
    };
    vec![
        group("fieldset", "field", vec![text("legend", "", "Difficulty"), presets]),
        ui::folded("Every option", folded),
        text("p", "warning", warning),
    ]
}
