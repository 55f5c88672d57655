//! Who acts next, what a kill still needs, and whether to give up.

use oddboard::chess::color_name;
use oddboard::hell::{Hell, Phase, PublicState};
use oddboard::referee::Seat;
use yew::Html;

use super::aids;
use crate::presenter::{Intent, Moment};
use crate::ui::{self, Button, group, icon, text};

const TURNS_SHOWN: usize = 4;
const STALE_MOVES: u16 = 30;

fn coming_turns(table: &PublicState) -> Vec<&'static str> {
    let mut player = table.position.turn;
    let mut wait = match table.phase {
        Phase::Rolling | Phase::Adversary(_) => 0,
        _ if table.adversary.is_some() => table.moves_before_adversary,
        _ => u8::MAX,
    };
    let next = || {
        if wait == 0 {
            wait = table.options.pace.player_moves();
            return "Adversary";
        }
        let name = color_name(player);
        (wait, player) = (wait - 1, if table.is_in(!player) { !player } else { player });
        name
    };
    std::iter::repeat_with(next).take(TURNS_SHOWN).collect()
}

fn checklist(table: &PublicState) -> Html {
    let lines = table.kill_checklist().into_iter().map(|line| {
        let (class, mark, answer) =
            if line.is_met { ("met", "yes", "yes") } else { ("", "close", "no") };
        group("li", class, vec![icon(mark), format!("{}: {answer}.", line.name).into()])
    });
    group("ul", "checklist", lines.collect())
}

fn despair(moment: &Moment, table: &PublicState) -> Option<Html> {
    let why = match table.can_be_won() {
        false => "This game can no longer be won.".into(),
        true if table.quiet_moves >= STALE_MOVES => {
            format!("Nothing has been captured for {} moves.", table.quiet_moves)
        }
        true => return None,
    };
    let give_up = Button::new("Give up", "flag").danger().means(Intent::play("resign:white"));
    let seat = Some(Seat::of(table.position.turn));
    let ask = Intent::confirm(seat, "Walled in?", "The game ends here, and not as a win.", give_up);
    let button = Button::new("We are walled in", "flag")
        .enabled(moment.is_live && table.phase == Phase::Players)
        .sends(&moment.send, ask);
    Some(group("div", "warning", vec![text("span", "", &why), button]))
}

pub fn of(moment: &Moment) -> Vec<Html> {
    let table = moment.table::<Hell>();
    if moment.result().is_some() {
        return Vec::new();
    }
    let turn = |name| text("li", if name == "Adversary" { "demon" } else { "" }, name);
    let mut parts: Vec<_> = despair(moment, &table).into_iter().collect();
    parts.push(group("ol", "steps", coming_turns(&table).into_iter().map(turn).collect()));
    if moment.is_on(aids::CHECKLIST) && table.adversary.is_some() {
        parts.push(checklist(&table));
    }
    let state = match table.adversary {
        None => {
            format!("It sleeps under one of {}.", ui::count(table.stones.len() as usize, "stone"))
        }
        Some(square) if moment.is_on(aids::ROOM) => {
            format!("Its room has {}.", ui::count(table.room(square).len() as usize, "square"))
        }
        Some(_) => String::new(),
    };
    parts.push(text(
        "p",
        "aside",
        (state + if table.is_digging { " It eats stones." } else { "" }).trim(),
    ));
    parts.extend(moment.settings.map(aids::toggles));
    parts
}
