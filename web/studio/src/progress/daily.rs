use gloo::utils::window;
use oddboard::model::control::{Icon, Style};
use oddboard::model::progress::{Daily, Day};
use views::browser::{self, glue, with_library};
use views::pages::{ProblemPage, cover};
use views::ui::{Button, LinkButton};
use yew::prelude::*;

use super::ResultDialog;

/// By this device's clock and time zone.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8)
        .expect("a device's year has four digits")
}

/// Gives way to the puzzle or the game that its address names.
#[component]
pub fn DailyPage() -> Html {
    let daily = Daily::read(&browser::address(), today());
    use_effect_with(daily.clone().ok(), |daily| {
        if let Some(daily) = daily {
            let address = with_library(|library| daily.open(library, browser::date()));
            glue::ask_for_lasting_storage(false);
            // Or Back would lead here, and so forward again.
            window().location().replace(&address.to_string()).ok();
        }
    });
    let problem =
        daily.err().map(|it| html! { <ProblemPage cause={it.to_string()} is_embed=false /> });
    problem.unwrap_or_default()
}

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub daily: Daily,
    pub result: Option<String>,
}

#[component]
pub fn DailyCard(CardProps { daily, result }: &CardProps) -> Html {
    let is_sharing = use_state(|| false);
    let share = use_callback(is_sharing.setter(), |_, is_sharing| is_sharing.set(true));
    let on_close = use_callback(is_sharing.setter(), |(), is_sharing| is_sharing.set(false));
    let (daily, href) = (*daily, daily.address().to_string());
    let label = match daily {
        _ if with_library(|library| daily.is_begun(library)) => "Resume",
        Daily::Puzzle(_) => "Solve",
        Daily::Lair(_) => "Play",
    };
    html! {
        <article class="daily" data-game={daily.game().id()}>
            { cover(daily.game()) }
            <div>
                <h3>{ daily.name() }</h3>
                <p class="aside">{ daily.subject() }</p>
                if matches!(daily, Daily::Lair(_)) && result.is_none() {
                    <p class="aside">{ "One lair and one run of dice, for everyone." }</p>
                }
                <p class="notice">{ result.clone() }</p>
                <div class="buttons">
                    if result.is_some() {
                        <Button label="Share the result" style={Style::Primary} onclick={share} />
                        <LinkButton label="Open" {href} />
                    } else {
                        <LinkButton {label} icon={Icon::Play} style={Style::Primary} {href} />
                    }
                </div>
            </div>
            if *is_sharing {
                <ResultDialog {daily} {on_close} />
            }
        </article>
    }
}
