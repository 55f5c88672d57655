//! Whether the position can be played, and the ways to use it.

use std::rc::Rc;

use oddboard::model::control::{Icon, Style};
use oddboard::model::editor::{Editor, Readiness};
use oddboard::model::setup::Player;
use oddboard::model::share::Tab;
use oddboard::model::subject::Subject;
use views::browser::{self, with_library};
use views::ui::{Button, Modal, player_choice, sending};
use yew::prelude::*;

use crate::puzzles::MakerDialog;
use crate::share::ShareDialog;

#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Play,
    Puzzle,
    Share(Tab),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Rc<Editor>,
    pub readiness: Readiness,
}

#[component]
pub fn Exits(Props { editor, readiness }: &Props) -> Html {
    let exit = use_state(|| None);
    let take = use_callback(exit.setter(), |chosen, exit| exit.set(chosen));
    let lineup = use_state(|| with_library(|library| library.settings().lineup()));
    let (class, words, disabled) = match readiness {
        Readiness::Playable(words) => ("aside", words, false),
        Readiness::Impossible(cause) => ("warning", cause, true),
    };
    let (play, studied) = (editor.play_address(*lineup), editor.clone());
    let seat_choice = |seat| {
        let (seated, setter) = (*lineup, lineup.setter());
        let on_choose = move |player: Player| {
            let mut changed = seated;
            changed.set(seat, player.computer());
            setter.set(changed);
        };
        player_choice(seat, Player::Here(seated.computer(seat)), false, on_choose.into())
    };
    let on_close = sending(&take, None);
    let dialog = match exit.and_then(|exit| Some((exit, editor.session()?))) {
        Some((Exit::Play, session)) => html! {
            <Modal title="Who plays from here?" {on_close}>
                { for session.game.seats().iter().copied().map(seat_choice) }
                <div class="buttons">
                    <Button label="Start" icon={Icon::Play} style={Style::Primary} onclick={move |_| browser::go_to(&play)} />
                </div>
            </Modal>
        },
        Some((Exit::Puzzle, _)) => html! { <MakerDialog {editor} {on_close} /> },
        Some((Exit::Share(tab), session)) => html! {
            <ShareDialog subject={Subject::new(&session, 0, editor.bottom())} {tab} {on_close} />
        },
        None => Html::default(),
    };
    html! {
        <>
            <div class="exits">
                <p {class} role="status">{ words }</p>
                <div class="buttons">
                    <Button label="Play" icon={Icon::Play} style={Style::Primary} {disabled} onclick={sending(&take, Some(Exit::Play))} />
                    <Button label="Study" icon={Icon::Branch} {disabled} onclick={move |_| _ = studied.study(&mut browser::rng()).map(|it| browser::begin(&it))} />
                    <Button label="Make a puzzle" icon={Icon::Target} {disabled} onclick={sending(&take, Some(Exit::Puzzle))} />
                    <Button label="Share" icon={Icon::Share} {disabled} onclick={sending(&take, Some(Exit::Share(Tab::Link)))} />
                    <Button label="Embed" class="spare" {disabled} onclick={sending(&take, Some(Exit::Share(Tab::Embed)))} />
                </div>
            </div>
            { dialog }
        </>
    }
}
