//! One saved game in the list.

use oddboard::model::control::{Icon, Style};
use oddboard::model::shelf::{Form, Row, Selection, ShelfCommand};
use yew::prelude::*;

use crate::browser::glue::format_date;
use crate::ui::{Button, LinkButton, SmallBoard, sending};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: Row,
    pub send: Callback<ShelfCommand>,
}

#[component]
pub fn RowView(Props { row: Row { id, summary }, send }: &Props) -> Html {
    let tool = |label: &'static str, icon: Icon, command| {
        html! { <Button {label} {icon} style={Style::Bare} onclick={sending(send, command)} /> }
    };
    let export = tool("Export", Icon::Save, ShelfCommand::Export(Selection::One(id.clone())));
    let delete = tool("Delete", Icon::Bin, ShelfCommand::Delete(id.clone()));
    let game = match summary {
        Ok(game) => game,
        Err(damage) => {
            return html! {
                <li class="sheet">
                    <div>
                        <h2>{ "A save that cannot be read" }</h2>
                        <p class="aside">{ format!("It is kept as it is: {damage}.") }</p>
                    </div>
                    <div class="buttons">{ export }{ delete }</div>
                </li>
            };
        }
    };
    let state = game.headline.as_deref().unwrap_or("Unfinished");
    let rename = Form::Rename { id: id.clone(), title: game.title.clone() };
    html! {
        <li class="sheet">
            <SmallBoard diagram={game.thumbnail.clone()} />
            <div>
                <h2>{ &game.title }</h2>
                <p class="aside">{ format!("{} · {state} · {}", game.game, format_date(game.updated as f64)) }</p>
                if game.is_only_in_memory {
                    <p class="warning">{ "Its last moves are not saved. Export it before you close this page." }</p>
                }
            </div>
            <div class="buttons">
                if game.headline.is_some() {
                    <LinkButton label="Review" href={game.address.to_string()} />
                } else {
                    <LinkButton label="Resume" style={Style::Primary} href={game.address.to_string()} />
                }
                { tool("Rename", Icon::Pen, ShelfCommand::Open(rename)) }
                { export }
                { delete }
            </div>
        </li>
    }
}
