//! The panel beside the board: what just happened, the game's own part, and the moves.

use oddboard::model::control::Style;
use oddboard::model::play::Command;
use oddboard::model::play::screen::{CoachCard, Die, Link, Panel, Passage, Status, Typing};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::commands::{ControlButton, use_commands};
use super::moves::MoveList;
use super::replay::RetrospectView;
use super::strip::StripView;
use super::study;
use super::widget::Widgets;
use crate::ui::LinkButton;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub panel: Panel,
    pub element: NodeRef,
}

#[component]
pub fn PanelView(Props { panel, element }: &Props) -> Html {
    let Panel {
        is_for_far,
        coach,
        third,
        typing,
        desk,
        annotations,
        outcomes,
        status,
        particulars,
        reminders,
        options,
        invitation,
        retrospect,
        moves,
        is_at_start,
    } = panel.clone();
    html! {
        <div ref={element} class={classes!("panel", outcomes.is_some().then_some("asking"))}>
            <section class={classes!("notes", is_for_far.then_some("for-far"))} aria-label="The game so far" tabindex="0">
                { coach.as_ref().map(coach_card) }
                { desk.map(study::desk) }
                { outcomes.map(study::outcomes) }
                if let Some(strip) = third {
                    <StripView {strip} />
                }
                if let Some(typing) = typing {
                    <TypingBox {typing} />
                }
                { annotations.map(study::annotations) }
                { status_lines(status) }
                <div class="particulars">
                    <Widgets widgets={[reminders, particulars].concat()} />
                    if let Some(options) = options {
                        <p class="aside options">{ options }</p>
                    }
                </div>
                if let Some(control) = invitation {
                    <div class="buttons"><ControlButton {control} /></div>
                }
                if let Some(retrospect) = retrospect {
                    <RetrospectView {retrospect} />
                }
            </section>
            if let Some(moves) = moves {
                <MoveList {moves} {is_at_start} />
            }
        </div>
    }
}

fn coach_card(card: &CoachCard) -> Html {
    html! {
        <div class="coach" data-mood={<&str>::from(card.mood)}>
            <div>
                <h2>{ &card.heading }</h2>
                <p>{ &card.words }</p>
                <p class="aside">{ Some(&card.details).filter(|it| !it.is_empty()).cloned() }</p>
            </div>
            if let Some(Link { label, icon, address }) = card.onwards.clone() {
                <LinkButton {label} {icon} style={Style::Primary} href={address.to_string()} />
            }
            for control in card.controls.iter().cloned() {
                <ControlButton {control} />
            }
        </div>
    }
}

fn status_lines(Status { fault, notice, help, report, tip }: Status) -> Html {
    html! {
        <div class="status">
            <p class="warning">{ fault.map(|fault| fault.to_string()) }</p>
            <p class="notice">{ notice }</p>
            <p class="help">{ help }</p>
            <div class="report">
                for turn in report.turns {
                    <p>{ for turn.iter().map(passage) }</p>
                }
            </div>
            <p class="tip">{ tip }</p>
        </div>
    }
}

fn passage(passage: &Passage) -> Html {
    html! {
        <>
            for &Die { sides, face } in &passage.dice {
                <b class={classes!("die", (sides == 8).then_some("eight"))}>
                    <span class="unseen">{ format!("d{sides}: ") }</span>
                    { face }
                </b>
            }
            <span>{ format!("{} ", passage.words) }</span>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TypingProps {
    typing: Typing,
}

#[component]
fn TypingBox(TypingProps { typing }: &TypingProps) -> Html {
    let send = use_commands();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            let field: HtmlInputElement = event.target_unchecked_into();
            send.emit(Command::Typed(field.value()));
            field.set_value("");
        }
    };
    html! {
        <input
            class="typing"
            type={if *typing == Typing::Masked { "password" } else { "text" }}
            // Set again whenever the mask comes or goes, so that a half-typed secret never shows.
            value=""
            aria-label="Type a move"
            placeholder="Type a move, then Enter"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            maxlength="160"
            {onkeydown}
        />
    }
}
