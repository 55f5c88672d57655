//! A game's rules, from its text: `# ` starts a heading, `- ` an item of a list, and `@ 3` is a
//! diagram that steps through lesson 3. Any other line is a paragraph.

use oddboard::chess::Color;
use yew::prelude::*;

use super::page;
use crate::board;
use crate::presenter::{Moment, Presenter};
use crate::ui::{self, Button, group, text};

fn prose(presenter: &'static dyn Presenter, source: &str) -> Html {
    let lines: Vec<_> = source.lines().collect();
    let is_item = |line: &str| line.starts_with("- ");
    let block = |lines: &[&str]| match lines[0].split_at_checked(2) {
        Some(("- ", _)) => {
            group("ul", "", lines.iter().map(|line| text("li", "", &line[2..])).collect())
        }
        Some(("# ", heading)) => text("h2", "", heading),
        Some(("@ ", number)) => {
            html! { <Diagram {presenter} number={number.parse::<usize>().unwrap_or(1)} /> }
        }
        _ => text("p", "", lines[0]),
    };
    group("div", "prose", lines.chunk_by(|a, b| is_item(a) && is_item(b)).map(block).collect())
}

fn halves(presenter: &dyn Presenter) -> (&'static str, &'static str) {
    let rules = presenter.about().rules;
    rules.split_at(rules.find("\n# ").map_or(rules.len(), |end| end + 1))
}

pub fn summary(presenter: &'static dyn Presenter) -> Html {
    prose(presenter, halves(presenter).0)
}

/// The summary with the rest folded away, for a dialog over the table.
pub fn rules_in_brief(presenter: &'static dyn Presenter) -> Vec<Html> {
    vec![
        summary(presenter),
        ui::folded(
            "All the rules, advice and rulings",
            vec![prose(presenter, halves(presenter).1)],
        ),
    ]
}

pub fn rules_page(presenter: &'static dyn Presenter) -> Html {
    let about = presenter.about();
    let link = |key| format!("#{key}={}", about.id);
    let buttons = vec![
        Button::new("Play", "play").primary().opens(&link("setup")),
        Button::new("Learn by playing", "").opens(&link("learn")),
    ];
    page(
        about.name,
        Some(presenter),
        vec![group(
            "div",
            "sheet reading form",
            vec![prose(presenter, about.rules), group("div", "buttons", buttons)],
        )],
    )
}

#[derive(Properties)]
struct Props {
    presenter: &'static dyn Presenter,
    number: usize,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.presenter == other.presenter && self.number == other.number
    }
}

/// A lesson, played by the engine a step at a time.
struct Diagram {
    beats: usize,
}

impl Component for Diagram {
    type Message = usize;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { beats: 0 }
    }

    fn update(&mut self, _: &Context<Self>, beats: usize) -> bool {
        self.beats = beats;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { presenter, number } = *context.props();
        let (about, show) = (presenter.about(), context.link().callback(|beats| beats));
        let lesson = &about.lessons[number - 1];
        let Ok(game) = lesson.game(about.id, self.beats) else { return Html::default() };
        let ply = game.plies();
        let mut scene = presenter.scene(&Moment::still(&game, ply, [true; 3]));
        scene.mark_latest(&game, ply);
        let happened =
            game.step(ply.wrapping_sub(1), oddboard::Viewer::Table).filter(|_| self.beats > 0);
        let caption = happened
            .map_or("Step through it.".into(), |step| step.words(oddboard::referee::Tone::Plain));
        let is_done = self.beats == lesson.beats.len();
        let button = match is_done {
            true => Button::new("Again", "again").sends(&show, 0),
            false => Button::new("Next", "next").sends(&show, self.beats + 1),
        };
        let words = vec![
            text("b", "", lesson.title),
            ui::status(&caption),
            text("p", "", if is_done { lesson.moral } else { "" }),
            button,
        ];
        group(
            "figure",
            "diagram",
            vec![
                board::picture(&scene, Color::White, about.squares, lesson.title),
                group("figcaption", "", words),
            ],
        )
    }
}
