//! The screens around the table.

mod home;
mod library;
mod rules;
mod setup;

pub use home::Home;
pub use library::Library;
use oddboard::catalog;
use oddboard::chess::Color;
pub use rules::{rules_in_brief, rules_page};
pub use setup::Setup;
use yew::prelude::*;

use crate::board;
use crate::presenter::{Moment, Presenter};
use crate::ui::{Button, group, text};

/// A page with a heading and a way home.
fn page(title: &str, presenter: Option<&dyn Presenter>, body: Vec<Html>) -> Html {
    let head = group(
        "header",
        "page-head",
        vec![Button::new("Home", "home").bare().opens("#"), text("h1", "", title)],
    );
    html! { <main class="page" data-game={presenter.map(|it| it.about().id)}>{ head }{ body }</main> }
}

pub fn problem(cause: &str, is_embed: bool) -> Html {
    let way_on = match is_embed {
        true => Vec::new(),
        false => vec![
            Button::new("Home", "home").primary().opens("#"),
            Button::new("Library", "books").opens("#library"),
        ],
    };
    group(
        "main",
        "rescue",
        vec![
            text("h1", "", "That did not open"),
            text("p", "", cause),
            group("div", "buttons", way_on),
        ],
    )
}

/// A position that shows what a game is about.
fn showpiece(presenter: &dyn Presenter) -> Html {
    let about = presenter.about();
    let Ok(game) = catalog::load(&format!("[Game \"{}\"] {}", about.id, about.showpiece)) else {
        return Html::default();
    };
    let scene = presenter.scene(&Moment::still(&game, game.plies(), Default::default()));
    board::picture(&scene, Color::White, about.squares, "")
}
