//! Imposters shown: to their master in the overlay, and to everyone at the end.

use oddboard::among_us::{AmongUs, Imposter, View};
use oddboard::chess::{Color, color_name};
use oddboard::referee::Winner;
use yew::Html;

use super::{ABOUT, put_imposters};
use crate::board::{self, Arrow, Look, Scene};
use crate::presenter::{Epilogue, Moment};
use crate::ui::{group, text};

fn fate(imposter: &Imposter) -> String {
    let Imposter { picked_on, square, is_alive } = *imposter;
    match is_alive {
        true if square == picked_on => square.to_string(),
        true => format!("{picked_on} (now on {square})"),
        false => format!("{picked_on} (died on {square})"),
    }
}

fn fates(view: &View) -> Option<String> {
    view.imposters.map(|pair| pair.each_ref().map(fate).join(" and "))
}

pub fn overlay(moment: &Moment, view: &View) -> Vec<Html> {
    let Some(fates) = fates(view) else { return vec![text("p", "", "You have not picked yet.")] };
    let live = view.live_imposters();
    let mut scene = Scene::default();
    scene.put(live, Look::tint("#ff2d55"), "");
    scene.put_men(&view.public.position.board);
    put_imposters(&mut scene, view.color, live);
    scene.arrows.extend(moment.hint.map(Arrow::advice));
    let state = if view.public.active[view.color] {
        "They are active."
    } else {
        "They wake when you take the enemy queen."
    };
    let lines = vec![
        text("p", "", &format!("Your imposters: {fates}. {state}")),
        text(
            "p",
            "warning",
            if live.len() == 1 { "Only one lives. If it dies, you lose." } else { "" },
        ),
    ];
    // A turned strip turns this board too, which then lies as the real one does.
    let bottom = if moment.is_turned { !moment.bottom } else { moment.bottom };
    vec![group(
        "div",
        "dossier",
        vec![board::picture(&scene, bottom, ABOUT.squares, ""), group("div", "", lines)],
    )]
}

pub fn epilogue(moment: &Moment) -> Epilogue {
    let result = moment.result();
    let is_white_winner = result.is_some_and(|result| result.winner == Some(Winner::White));
    let loser = moment.name(if is_white_winner { Color::Black } else { Color::White });
    let cause = result.and_then(|result| match result.ending.id() {
        "false-accusation" => Some(format!("{loser} accused an innocent pawn.")),
        "imposters-dead" => Some(format!("Both of {loser}'s imposters are dead.")),
        "king-captured" => Some(format!("{loser}'s king was captured.")),
        _ => None,
    });
    let reveal = |color| {
        Some(format!(
            "{}'s imposters: {}.",
            color_name(color),
            fates(&moment.view::<AmongUs>(color)?)?
        ))
    };
    Epilogue {
        cause,
        revelations: Color::ALL.into_iter().filter_map(reveal).collect(),
        controls: Vec::new(),
    }
}
