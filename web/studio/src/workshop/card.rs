//! One setting, and what the computer made of it.

use oddboard::model::control::{Icon, Style};
use oddboard::model::words::percent;
use oddboard::model::workshop::{Card, Dialog, EndingRow, Figure, Input};
use views::ui::{Button, Folded, LinkButton, TextBox, sending};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: Card,
    pub column: usize,
    pub is_paired: bool,
    pub send: Callback<Input>,
    pub on_replay: Callback<(usize, usize)>,
}

/// The class that colours a result.
pub fn fate(is_won: Option<bool>) -> &'static str {
    match is_won {
        Some(true) => "won",
        Some(false) => "lost",
        None => "unfinished",
    }
}

#[component]
pub fn CardView(Props { card, column, is_paired, send, on_replay }: &Props) -> Html {
    let (column, has_games) = (*column, card.games > 0);
    let open = |dialog| sending(send, Input::Open(dialog));
    let replay = on_replay.reform(move |number| (column, number));
    html! {
        <section class="sheet form trial">
            <header>
                <div>
                    <h2>{ &card.title }</h2>
                    <p class="aside">{ card.setting.summary() }</p>
                </div>
                if *is_paired {
                    <Button label="Stop comparing this" icon={Icon::Close} style={Style::Bare} onclick={sending(send, Input::Remove { column })} />
                }
            </header>
            <p class={classes!("gist", card.finding.is_a_warning().then_some("grave"))} role="status">
                <b>{ card.finding.to_string() }</b>
                { " " }
                { &card.explanation }
            </p>
            <ul class="bands">{ for card.figures.map(|it| band(it, has_games)) }</ul>
            <div class="buttons">
                <Button label="Change" icon={Icon::Settings} onclick={open(Dialog::Rules { column })} />
                <Button label="Save" icon={Icon::Save} onclick={open(Dialog::Save(card.setting.clone()))} />
                <LinkButton label="Play" icon={Icon::Play} href={card.setting.address("setup").to_string()} />
            </div>
            if let Some(length) = &card.length {
                <p class="length">
                    { "A typical game lasts " }<b>{ length }</b>{ ", counting both players'." }
                    { card.spread.as_ref().map(|it| format!(" Half of them last {it}.")) }
                </p>
                <h3>{ "How the games ended" }</h3>
                <ul class="endings">{ for card.endings.iter().map(|it| ending(it, &replay)) }</ul>
                <Button label="Every game" icon={Icon::Board} class="quiet" onclick={open(Dialog::Games { column })} />
            }
            if let Some(command) = &card.command {
                <Folded summary="Repeat it on a command line">
                    <TextBox label="This plays the same games" value={command.clone()} />
                </Folded>
            }
        </section>
    }
}

fn band(Figure { label, is_won, games, share }: Figure, has_games: bool) -> Html {
    html! {
        <li class={fate(is_won)}>
            <span>{ format!("{label} {games}") }</span>
            if has_games {
                <span><b>{ share.percentage() }</b>{ " " }<small>{ format!("({})", share.interval()) }</small></span>
            }
            <svg aria-hidden="true">
                <line class="scale" x1="0" x2="100%" y1="50%" y2="50%" />
                for mark in ["0", "25%", "50%", "75%", "100%"] {
                    <line class="scale" x1={mark} x2={mark} y1="25%" y2="75%" />
                }
                <line class="interval" x1={percent(share.low)} x2={percent(share.high)} y1="50%" y2="50%" />
                if has_games {
                    <circle cx={percent(share.fraction)} cy="50%" r="5" />
                }
            </svg>
        </li>
    }
}

fn ending(row: &EndingRow, replay: &Callback<usize>) -> Html {
    html! {
        <li class={fate(row.is_won)}>
            <b>{ row.games }</b>
            <span>{ row.label }<small>{ row.note.clone() }</small></span>
            <Button label="Replay one" onclick={sending(replay, row.example)} />
        </li>
    }
}
