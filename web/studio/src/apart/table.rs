//! The ordinary table, directed by a correspondence.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use oddboard::model::apart::{Correspondence, Post, Wish};
use oddboard::model::play::{Opening, Play};
use views::Annex;
use views::browser::glue;
use yew::prelude::*;

use super::frame::RelayFrame;
use super::post::PostView;
use super::sheets::SheetView;
use super::site::Page;
use crate::table::StudioTable;

pub type Shared = Rc<RefCell<Correspondence<Page>>>;

/// What the views inside the table are told.
#[derive(Clone, PartialEq)]
pub struct Desk {
    pub post: Rc<Post>,
    pub send: Callback<Wish>,
}

/// Read once.
#[derive(Properties)]
pub struct Props {
    pub correspondence: Shared,
    pub opening: Rc<Opening>,
    pub page: Page,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.correspondence, &other.correspondence)
    }
}

#[component]
pub fn ApartTable(Props { correspondence, opening, page }: &Props) -> Html {
    let redraw = use_force_update();
    let send = use_callback((), {
        let correspondence = correspondence.clone();
        move |wish, ()| correspondence.borrow_mut().obey(wish)
    });
    use_effect_with((), {
        let (correspondence, page, kind) =
            (correspondence.clone(), page.clone(), opening.session.kind());
        move |()| {
            document().set_title(&format!("{} · Oddboard", kind.about().name));
            glue::ask_for_lasting_storage(false);
            page.listen(Callback::from(move |()| redraw.force_update()));
            let listeners = follow_other_tabs(&correspondence);
            move || {
                page.listen(Callback::noop());
                drop(listeners);
            }
        }
    });
    let now = correspondence.borrow();
    let (news, desk) = (now.news(), Desk { post: Rc::new(now.post()), send });
    let frame = now.relay().map(|it| (it.server().url().to_string(), it.frames_lost()));
    let sheet = desk.post.sheet.clone().map(|it| (it, now.proposed_relay().to_string()));
    let class = classes!("apart", desk.post.hides_the_table().then_some("veiled"));
    html! {
        <ContextProvider<Desk> context={desk}>
            <div {class} data-game={opening.session.kind().id()}>
                <StudioTable {opening} {news} annex={Some(annex as Annex)} />
                if let Some((sheet, proposed)) = sheet {
                    <SheetView {sheet} {proposed} />
                }
                if let Some((server, lost)) = frame {
                    <RelayFrame key={format!("{server} {lost}")} server={server.clone()} {news} correspondence={correspondence.clone()} />
                }
            </div>
        </ContextProvider<Desk>>
    }
}

/// A tab that was frozen, or that Back brings out of the cache, has heard nothing meanwhile.
fn follow_other_tabs(correspondence: &Shared) -> [EventListener; 3] {
    ["storage", "visibilitychange", "pageshow"].map(|name| {
        let correspondence = correspondence.clone();
        EventListener::new(&window(), name, move |_| correspondence.borrow_mut().hear_storage())
    })
}

fn annex(play: &Play) -> Html {
    html! { <PostView plies={play.session().game.plies()} is_at_present={play.is_at_present()} /> }
}
