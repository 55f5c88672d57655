//! The page that lists one level of one game's puzzles.

use oddboard::model::control::{Icon, Style};
use oddboard::model::games::GameKind;
use oddboard::model::puzzles::{Preview, Selection, Tile};
use oddboard::puzzle::Level;
use views::browser::{self, with_library};
use views::pages::{Page, ProblemPage};
use views::ui::{Glyph, LinkButton, Segments, SmallBoard};
use yew::prelude::*;

#[component]
pub fn ListPage() -> Html {
    match &*use_memo((), |()| Selection::read(&browser::address())) {
        Ok(first) => html! { <List first={*first} /> },
        Err(problem) => html! { <ProblemPage cause={problem.to_string()} is_embed=false /> },
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    first: Selection,
}

#[component]
fn List(Props { first }: &Props) -> Html {
    let selection = use_state(|| *first);
    let select = use_callback(selection.setter(), |chosen: Selection, selection| {
        browser::relabel(&chosen.address());
        selection.set(chosen);
    });
    let Selection { kind, level } = *selection;
    let listing = with_library(|library| selection.listing(library));
    let tally = format!("{} of {} solved", listing.solved(), listing.tiles.len());
    html! {
        <Page title="Puzzles" kind={Some(kind)} class="puzzles">
            <div class="pair">
                <Segments<GameKind>
                    label="Game"
                    options={Vec::from(GameKind::ALL.map(|it| (it, it.about().name.to_string())))}
                    current={kind}
                    on_choose={select.reform(move |kind| Selection { kind, level })}
                />
                <Segments<Level>
                    label="Level"
                    options={Vec::from(Level::ALL.map(|it| (it, it.name().to_string())))}
                    current={level}
                    on_choose={select.reform(move |level| Selection { kind, level })}
                />
            </div>
            <div class="puzzle-shelves">
                { listing.next.map(preview) }
                <section class="sheet form">
                    <h2 aria-live="polite">{ tally }</h2>
                    <ul class="numbers">{ for listing.tiles.into_iter().map(tile) }</ul>
                </section>
            </div>
            <div class="buttons">
                <LinkButton label="Daily puzzle" icon={Icon::Target} href="#daily=puzzle" />
                <LinkButton label="Make a puzzle" icon={Icon::Pen} href={format!("#edit={}", kind.id())} />
            </div>
        </Page>
    }
}

fn preview(Preview { place, task, diagram, address }: Preview) -> Html {
    html! {
        <section class="sheet up-next">
            <SmallBoard {diagram} />
            <div class="form">
                <h2>{ format!("Next: puzzle {place}") }</h2>
                <p>{ task }</p>
                <LinkButton label="Solve it" icon={Icon::Play} style={Style::Primary} href={address.to_string()} />
            </div>
        </section>
    }
}

fn tile(Tile { place, standing, address }: Tile) -> Html {
    let (class, remark) = match standing {
        _ if standing.is_clean() => ("clean", ", solved at the first try"),
        _ if standing.is_solved => ("solved", ", solved"),
        _ if standing != Default::default() => ("begun", ", begun"),
        _ => ("", ""),
    };
    html! {
        <li>
            <a class={classes!("button", class)} href={address.to_string()} aria-label={format!("Puzzle {place}{remark}")}>
                { place }
                if standing.is_solved { <Glyph icon={Icon::Yes} /> }
            </a>
        </li>
    }
}
