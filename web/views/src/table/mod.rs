//! The table: a [`Play`](oddboard::model::play::Play) that a runner drives and the views draw.

mod runner;
mod view;

use std::rc::Rc;

use oddboard::model::play::{Command, Input, Opening, Play};
use oddboard::model::subject::Subject;
use yew::prelude::*;

use self::runner::Runner;
use self::view::TableView;
pub use self::view::{Widgets, card_picture, use_commands, verdict_badge};
use crate::board::Painter;
use crate::ui::{Preferences, sending, use_preferences};

/// What a table wants a Share dialog for.
pub struct ShareRequest {
    pub subject: Subject,
    /// Whether a guide directs the game, and so is the thing to share.
    pub is_guided: bool,
    pub on_close: Callback<()>,
}

/// Draws more on the table, whenever its screen has changed.
pub type Annex = fn(&Play) -> Html;

#[derive(Properties)]
pub struct Props {
    /// Read once. Another game needs another table.
    pub opening: Rc<Opening>,
    /// Draws the Share dialog, which each module comes by in its own way.
    pub share: Callback<ShareRequest, Html>,
    /// Told whenever the screen has changed.
    #[prop_or_default]
    pub on_change: Callback<()>,
    /// Counts the news that a guide has had from outside the table, which catches up at each.
    #[prop_or_default]
    pub news: usize,
    #[prop_or_default]
    pub annex: Option<Annex>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.opening, &other.opening) && self.news == other.news
    }
}

#[component]
pub fn Table(Props { opening, share, on_change, news, annex }: &Props) -> Html {
    let Preferences { settings, change } = use_preferences();
    let redraw = use_force_update();
    let runner = use_memo((), |()| {
        let redraw = on_change.reform(move |()| redraw.force_update());
        Runner::start(Opening::clone(opening), (*settings).clone(), change, redraw)
    });
    let send = use_memo((), |()| runner.inputs());
    let command = use_memo((), |()| send.reform(Input::Command));
    use_effect_with(*news, {
        let send = send.clone();
        move |_| send.emit(Input::Guided)
    });
    use_effect_with(settings, move |settings| send.emit(Input::Settings((**settings).clone())));
    use_effect_with((), {
        let runner = runner.clone();
        |()| move || runner.close()
    });
    let screen = runner.screen();
    let is_guided = screen.panel.coach.is_some();
    let on_close = sending(&command, Command::Close);
    let request = runner.shared().map(|subject| ShareRequest { subject, is_guided, on_close });
    html! {
        <ContextProvider<Callback<Command>> context={(*command).clone()}>
            <ContextProvider<Painter> context={runner.painter()}>
                <TableView {screen} annex={annex.map(|it| runner.draw(it)).unwrap_or_default()} />
            </ContextProvider<Painter>>
            { request.map(|request| share.emit(request)) }
        </ContextProvider<Callback<Command>>>
    }
}
