//! Chess in Hell at the table.

mod aids;
mod ending;
mod lessons;
mod options;
mod panel;
mod scene;
mod turn;

use oddboard::chess::{Color, Square};
use oddboard::hell::{Hell, Phase};
use oddboard::referee::Rules;
use oddboard::referee::{Referee, Tags};
use yew::Html;

use crate::board::Scene;
use crate::presenter::{About, Epilogue, Hindsight, Intent, Moment, Presenter, SetTags, Stage};
use crate::ui::text;

pub struct Pit;

const ABOUT: About = About {
    id: "hell",
    name: "Chess in Hell",
    tagline: "White and Black together hunt a dice-driven demon.",
    squares: ["#b9927e", "#80544a"],
    showpiece: "lair:e5 b1c3 g8f6 d2e3 c7d6 c3e4 f6d5 g1f3 b8c6 e4c5 c6e5",
    rules: include_str!("rules.txt"),
    lessons: &lessons::LESSONS,
    option_tags: Hell::OPTIONS,
    reveal: None,
    aids: &aids::ALL,
    rematch: "Again, with a new lair",
};

/// Long enough to see the player's move land before the Adversary answers it.
const BROODING_MS: u32 = 750;

impl Presenter for Pit {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn scene(&self, moment: &Moment) -> Scene {
        scene::of(moment)
    }

    fn stage(&self, moment: &Moment) -> Stage {
        turn::stage(moment)
    }

    fn turn_holder(&self, moment: &Moment) -> Option<Color> {
        let table = moment.table::<Hell>();
        (table.phase == Phase::Players).then_some(table.position.turn)
    }

    fn propose(&self, moment: &Moment, token: &str) -> Intent {
        turn::propose(moment, token)
    }

    fn advise(&self, moment: &Moment, token: &str) -> Option<String> {
        turn::advise(moment, token)
    }

    fn point(&self, moment: &Moment, square: Square) -> Intent {
        turn::point(moment, square)
    }

    fn losses(&self, moment: &Moment, color: Color) -> Vec<oddboard::chess::Role> {
        if moment.table::<Hell>().is_in(color) { moment.missing_men(color) } else { Vec::new() }
    }

    fn badges(&self, moment: &Moment, color: Color) -> Vec<Html> {
        let is_out = !moment.table::<Hell>().is_in(color);
        is_out.then(|| text("span", "badge", "Turned to stone")).into_iter().collect()
    }

    fn panel(&self, moment: &Moment) -> Vec<Html> {
        panel::of(moment)
    }

    fn chance_delay(&self, moment: &Moment) -> u32 {
        if moment.table::<Hell>().phase == Phase::Hiding { 0 } else { BROODING_MS }
    }

    fn holds_secrets(&self, game: &Referee) -> bool {
        game.holds_secrets() && game.public::<Hell>(game.plies()).lair.is_none()
    }

    fn epilogue(&self, moment: &Moment) -> Epilogue {
        ending::epilogue(moment)
    }

    fn hindsight(&self, game: &Referee) -> Hindsight {
        ending::hindsight(game)
    }

    fn options(&self, tags: &Tags, set: &SetTags) -> Vec<Html> {
        options::form(tags, set)
    }
}
