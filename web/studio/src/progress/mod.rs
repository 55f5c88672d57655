//! The page of progress, and the dailies.

mod daily;
mod game;
mod result;

use gloo::events::EventListener;
use gloo::utils::window;
use oddboard::model::control::Icon;
use oddboard::model::progress::results::Gathering;
use oddboard::model::progress::{Daily, Overview, Suggestion};
use views::browser::with_library;
use views::pages::Page;
use views::ui::Glyph;
use yew::prelude::*;

pub use self::daily::DailyPage;
use self::daily::{DailyCard, today};
use self::game::GameCard;
pub use self::result::ResultDialog;
use crate::slices::{Slice, after_other_work};

/// Says whether there is more to do.
fn gather_for_a_while(gathering: &mut Gathering) -> bool {
    let slice = Slice::begin();
    while !gathering.is_done() && slice.has_time() {
        with_library(|library| gathering.step(library));
    }
    !gathering.is_done()
}

fn gather_afresh() -> Gathering {
    with_library(|library| Gathering::new(library, &library.ids()))
}

#[component]
pub fn ProgressPage() -> Html {
    let redraw = use_force_update();
    let gathering = use_mut_ref(gather_afresh);
    let is_gathering = gather_for_a_while(&mut gathering.borrow_mut());
    use_effect({
        let redraw = redraw.clone();
        move || {
            if is_gathering {
                after_other_work(move || redraw.force_update());
            }
        }
    });
    // Meanwhile another tab may have finished something, or midnight may have passed.
    use_effect_with((), |()| {
        let returning = EventListener::new(&window(), "focus", move |_| {
            gathering.replace(gather_afresh());
            redraw.force_update();
        });
        || drop(returning)
    });
    let Overview { warnings, suggestions, games } = with_library(|library| Overview::of(library));
    let day = today();
    html! {
        <Page title="Progress" class="overview">
            for warning in warnings {
                <p class="warning" role="alert">{ warning }</p>
            }
            <section>
                <h2>{ "Today" }<span class="aside">{ day.in_words() }</span></h2>
                <div class="pair">
                    for daily in [Daily::Puzzle(day), Daily::Lair(day)] {
                        <DailyCard {daily} result={with_library(|library| daily.result(library))} />
                    }
                </div>
            </section>
            if !suggestions.is_empty() {
                <section>
                    <h2>{ "Try next" }</h2>
                    <div class="pair">{ for suggestions.into_iter().map(suggestion_link) }</div>
                </section>
            }
            <section aria-busy={is_gathering.to_string()}>
                <h2>{ "So far" }</h2>
                <div class="ledgers">for game in games { <GameCard {game} /> }</div>
            </section>
            <p class="aside">
                { "A result counts when you have played most of a game here, from the usual start, against the computer or the Adversary. All this stays on this device, and “Export all” in the library backs it up." }
            </p>
        </Page>
    }
}

fn suggestion_link(Suggestion { kind, label, address }: Suggestion) -> Html {
    html! {
        <a class="button suggestion" data-game={kind.id()} href={address.to_string()}>
            <span><b>{ label }</b>{ " " }<span class="aside">{ kind.about().name }</span></span>
            <Glyph icon={Icon::Next} />
        </a>
    }
}
