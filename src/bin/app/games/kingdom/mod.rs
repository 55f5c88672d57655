//! Kingdom Conquerors at the table.

mod card;
mod ending;
mod hand;
mod lessons;
mod panel;
mod turn;

use oddboard::chess::{Color, Role, Square, color_name};
use oddboard::kingdom::{Kingdom, Phase, RAISABLE};
use oddboard::referee::Rules;
use oddboard::referee::{Referee, Tags};
use yew::Html;

use crate::board::{Layer, Look, Scene};
use crate::presenter::{About, Epilogue, Hindsight, Intent, Moment, Presenter, SetTags, Stage};
use crate::ui;

pub struct Court;

const ABOUT: About = About {
    id: "kingdom",
    name: "Kingdom Conquerors",
    tagline: "Chess with towers, cards and resurrection.",
    squares: ["#ecdfb9", "#6f9763"],
    showpiece: "tower:c6 tower:f3 tower:e5 tower:d4 tower:g5 tower:b4 tower:b6 tower:h4 \
        card:2C card:3C card:4C card:5C card:6C card:7C card:8C card:9C d2d4 card:2D b8c6 card:3D",
    rules: include_str!("rules.txt"),
    lessons: &lessons::LESSONS,
    option_tags: Kingdom::OPTIONS,
    reveal: Some(("Cards", "cards")),
    aids: &[],
    rematch: "Rematch",
};

/// The walls and the flag of each side's towers.
const TOWER_PAINT: [[[&str; 3]; 2]; 2] = [
    [["#f7c9a8", "#a3431c", "#dd9a70"], ["#fffdf7", "#1c1a1f", "none"]],
    [["#8ea8e0", "#22386f", "#6884c4"], ["#1c1a1f", "#1c1a1f", "none"]],
];

impl Presenter for Court {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn scene(&self, moment: &Moment) -> Scene {
        let table = moment.table::<Kingdom>();
        let board = &table.position.board;
        let mut scene = Scene::default();
        scene.put_men(board);
        for color in Color::ALL {
            let [walls, flag] = TOWER_PAINT[color as usize];
            let name = format!("{}'s tower", color_name(color));
            scene.put(table.towers[color], Look::new(Layer::Ground, "tower", walls), &name);
            scene.put(table.towers[color], Look::new(Layer::Mark, "flag", flag), "");
            scene.put(
                board.king(color).filter(|_| !board.king_is_safe(color)).into_iter().collect(),
                Look::CHECK,
                "in check",
            );
        }
        if moment.is_live {
            turn::offer(&mut scene, moment, &table);
        }
        scene
    }

    fn stage(&self, moment: &Moment) -> Stage {
        turn::stage(moment)
    }

    fn turn_holder(&self, moment: &Moment) -> Option<Color> {
        let table = moment.table::<Kingdom>();
        (!matches!(table.phase, Phase::Towers | Phase::Deal)).then(|| table.player())
    }

    fn propose(&self, moment: &Moment, token: &str) -> Intent {
        turn::propose(moment, token)
    }

    fn advise(&self, _moment: &Moment, token: &str) -> Option<String> {
        turn::advise(token)
    }

    fn point(&self, moment: &Moment, square: Square) -> Intent {
        turn::point(moment, square)
    }

    fn losses(&self, moment: &Moment, color: Color) -> Vec<Role> {
        let captured = moment.table::<Kingdom>().captured[color];
        RAISABLE
            .into_iter()
            .flat_map(|role| std::iter::repeat_n(role, captured[role as usize].into()))
            .collect()
    }

    fn badges(&self, moment: &Moment, color: Color) -> Vec<Html> {
        panel::hand_at_rest(moment, color)
    }

    fn panel(&self, moment: &Moment) -> Vec<Html> {
        panel::of(moment)
    }

    fn overlay(&self, moment: &Moment, color: Color) -> Vec<Html> {
        moment.view::<Kingdom>(color).map(|view| hand::overlay(moment, &view)).unwrap_or_default()
    }

    fn overlay_latches(&self, moment: &Moment, color: Color) -> bool {
        let table = moment.table::<Kingdom>();
        moment.is_live && table.player() == color && table.phase == Phase::Main
    }

    fn chance_delay(&self, moment: &Moment) -> u32 {
        match moment.table::<Kingdom>().phase {
            Phase::Deal => 0,
            Phase::Rolling => 700,
            _ => 300,
        }
    }

    fn epilogue(&self, moment: &Moment) -> Epilogue {
        ending::epilogue(moment)
    }

    fn hindsight(&self, game: &Referee) -> Hindsight {
        ending::hindsight(game)
    }

    fn options(&self, tags: &Tags, set: &SetTags) -> Vec<Html> {
        let choose = set.reform(|value| vec![("Hands", value)]);
        vec![ui::choice(
            "Hands",
            &[("", "Secret"), ("open", "Open")],
            tags.get("Hands").unwrap_or_default(),
            choose,
        )]
    }
}
