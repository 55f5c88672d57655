//! Asks the computer player, which is given one seat's knowledge and nothing else.

use oddboard::catalog;
use oddboard::referee::{Referee, Seat};
use oddboard::search::{Budget, Level};
use wasm_bindgen::prelude::*;
use yew::Callback;

use crate::platform;

/// Leaves room, within two seconds, for a slow device to start the worker and unwind the search.
const THINKING_MS: u64 = 1400;
/// On a clock it spends this share of the time left on each action.
const ACTIONS_TO_BUDGET: u64 = 40;
/// On the page itself a search freezes everything else.
const THINKING_ON_PAGE_MS: u64 = 150;

#[wasm_bindgen(raw_module = "./computer.js")]
extern "C" {
    #[wasm_bindgen(js_name = askWorker)]
    fn ask_worker(
        module: JsValue,
        game: &str,
        briefing: Vec<u8>,
        level: &str,
        seed: u64,
        ms: u32,
        done: JsValue,
    );
}

fn search(game: &str, briefing: &[u8], level: Level, seed: u64, ms: u64) -> Option<String> {
    let deadline = platform::now() + ms;
    let budget = Budget { nodes: level.nodes(), out_of_time: Some(&|| platform::now() > deadline) };
    catalog::choose(game, briefing, level, seed, budget).map(|it| it.to_string())
}

/// The worker's entry point.
#[wasm_bindgen]
pub fn think(game: &str, briefing: &[u8], level: &str, seed: u64, ms: u32) -> Option<String> {
    search(game, briefing, Level::from_id(level)?, seed, ms.into())
}

/// Lets the benchmark time the engine as it ships.
#[wasm_bindgen]
pub fn exercise(game: &str, nodes: u64) -> u64 {
    catalog::exercise(game, nodes)
}

/// Answers with `seat`'s action, unless a later question replaces this one.
pub fn ask(
    game: &Referee,
    seat: Seat,
    level: Level,
    time_left: Option<u64>,
    answer: Callback<Option<String>>,
) {
    let ms = time_left.map_or(THINKING_MS, |left| THINKING_MS.min(left / ACTIONS_TO_BUDGET));
    let (id, briefing, seed) = (game.variant().id, catalog::brief(game, seat), platform::random());
    let copy = briefing.clone();
    let done = move |token: JsValue| {
        if !token.is_null() {
            let on_page = || search(id, &briefing, level, seed, THINKING_ON_PAGE_MS.min(ms));
            answer.emit(token.as_string().or_else(on_page));
        }
    };
    let done = platform::once(Box::new(done));
    ask_worker(wasm_bindgen::module(), id, copy, level.id(), seed, ms as u32, done);
}

/// A quick choice for whichever seat is to act.
pub fn choose_at_once(game: &Referee) -> Option<String> {
    let briefing = catalog::brief(game, game.actor()?.seat()?);
    search(game.variant().id, &briefing, Level::Medium, platform::random(), THINKING_ON_PAGE_MS)
}
