//! The table for a game with real dice, or beside a wooden board.

mod bulletin;
mod tray;
mod voice;

use std::rc::Rc;

use oddboard::model::equipment::Tabletop;
use oddboard::model::play::Play;
use oddboard::model::route::Route;
use oddboard::model::tabletop::{Bulletin, Call, attended};
use views::Annex;
use views::browser::{self, with_library};
use views::pages::ProblemPage;
use yew::prelude::*;

use self::bulletin::BulletinView;
use self::tray::TrayView;
use crate::table::StudioTable;

#[component]
pub fn TabletopPage() -> Html {
    Html::clone(&use_memo((), |()| open()))
}

fn open() -> Html {
    match with_library(|library| Route::of(&browser::address(), library, &mut browser::rng())) {
        Ok(Route::Table(opening)) => {
            let tabletop = Tabletop::of(&opening.session.game);
            let class = if tabletop.is_wooden { "wooden" } else { "real-dice" };
            let opening = Rc::new(attended(*opening));
            html! { <div {class}><StudioTable {opening} annex={Some(annex as Annex)} /></div> }
        }
        // The address has changed again, and the app is about to follow it.
        Ok(_) => Html::default(),
        Err(problem) => html! { <ProblemPage cause={problem.to_string()} is_embed=false /> },
    }
}

fn annex(play: &Play) -> Html {
    html! {
        <>
            if let Some(bulletin) = Bulletin::of(play) {
                <BulletinView {bulletin} />
            }
            <TrayView call={Call::of(play)} />
        </>
    }
}
