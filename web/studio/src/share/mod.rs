//! The Share dialog: a link, a snippet for a blog, or a picture.

mod copy;
mod embed;
mod film;
mod link;
mod outlets;
mod picture;
mod puzzle;
mod qr;

use oddboard::model::control::{Icon, Style};
use oddboard::model::share::{
    Medium, PictureChange, ShareChange, ShareScreen, Shared, Sharing, Tab,
};
use oddboard::model::subject::Subject;
use views::browser;
use views::ui::{Button, Modal, Segments, Status, TextBox, sending};
use yew::prelude::*;

pub use self::copy::CopyButton;
use self::embed::EmbedOptions;
use self::film::{FilmMaker, FilmOptions};
pub use self::link::LinkDialog;
use self::picture::{Preview, SaveButtons, ShotOptions};
pub use self::puzzle::PuzzleShareDialog;
pub use self::qr::QrCode;
use crate::files;

const SECRETS: &str = "This game has not ended, and its record holds every secret: whoever has \
    it can learn them. To share it without them, choose Picture.";

pub fn labelled<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<(T, String)> {
    values
        .into_iter()
        .map(|value| (value.to_string(), value))
        .map(|(label, it)| (it, label))
        .collect()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Read once.
    pub subject: Subject,
    /// The one to start on.
    #[prop_or(Tab::Link)]
    pub tab: Tab,
    pub on_close: Callback<()>,
}

/// A preview beside its options, and what can be done with it below.
fn workbench(preview: Html, options: Html, outlets: Html) -> Html {
    html! {
        <>
            <div class="workbench">
                <div class="proof">{ preview }</div>
                <div class="form">{ options }</div>
            </div>
            { outlets }
        </>
    }
}

#[component]
pub fn ShareDialog(Props { subject, tab, on_close }: &Props) -> Html {
    let sharing = use_mut_ref(|| {
        let mut sharing = Sharing::new(subject.clone());
        sharing.apply(ShareChange::Tab(*tab));
        sharing
    });
    let game = *use_memo((), |()| subject.session().kind().id());
    let ShareScreen { tab, embed_form, medium, shot_form, film_form, content, is_local } =
        sharing.borrow().screen(&browser::device().home_url);
    let report = use_state(String::new);
    let on_report = use_callback(report.setter(), |words, report| report.set(words));
    let order_film = use_callback((), {
        let sharing = sharing.clone();
        move |(), ()| sharing.borrow().film_order(&browser::device().home_url)
    });
    let change = use_callback(on_report.clone(), move |change, on_report| {
        sharing.borrow_mut().apply(change);
        // This also redraws the dialog.
        on_report.emit(String::new());
    });
    let change_picture = change.reform(ShareChange::Picture);

    let options = html! {
        <>
            if let Some(form) = film_form {
                <FilmOptions {form} on_change={change_picture.reform(PictureChange::Stretch)} />
            }
            if let Some(form) = shot_form {
                <ShotOptions {form} has_slider={medium != Some(Medium::Film)} on_change={&change_picture} />
            }
        </>
    };
    let warning = |words: &str| html! { <p class="warning" role="alert">{ words }</p> };
    let consent = |label: &'static str, accept| {
        html! {
            <div class="buttons">
                <Button {label} icon={Icon::Eye} style={Style::Danger} onclick={sending(&change, accept)} />
            </div>
        }
    };
    let local_warning = outlets::local_warning(is_local);
    let content = match content {
        Shared::Warning => html! {
            <>
                { warning(SECRETS) }
                { consent("Share it with its secrets", ShareChange::AcceptSecrets) }
            </>
        },
        Shared::PictureWarning(words) => workbench(
            html! { <div class="withheld">{ warning(&words) }</div> },
            options,
            consent("Show the secrets", ShareChange::Picture(PictureChange::AcceptView)),
        ),
        Shared::Link { note, url, record } => html! {
            <>
                <p>{ note }</p>
                { local_warning }
                { outlets::link(url, &on_report, html! {
                    <Button label="Save the record" icon={Icon::Save} onclick={move |_| files::download(&record)} />
                }) }
            </>
        },
        Shared::Snippet(snippet) => {
            html! { <>{ local_warning }{ outlets::previewed(snippet, &on_report) }</> }
        }
        Shared::Diagram { html, drawing, caption } => workbench(
            html! { <Preview {drawing} {caption} /> },
            options,
            html! { <>{ local_warning }{ outlets::snippet(html, &on_report) }</> },
        ),
        Shared::Picture { drawing, file_name, words } => workbench(
            html! { <Preview drawing={drawing.clone()} /> },
            options,
            html! {
                <>
                    <TextBox label="Public moves and link" value={words.clone()} />
                    <div class="buttons">
                        <SaveButtons {drawing} {file_name} on_report={&on_report} />
                        <CopyButton label="Copy the text" text={words} {on_report} />
                    </div>
                </>
            },
        ),
        Shared::Film { drawing, file_name, problem } => workbench(
            html! { <Preview {drawing} /> },
            options,
            html! { <FilmMaker {file_name} {problem} {order_film} {on_report} /> },
        ),
    };
    html! {
        <div data-game={game}>
            <Modal title="Share" class="wide share" {on_close}>
                <div class="form">
                    <Segments<Tab>
                        label="Share as"
                        options={labelled([Tab::Link, Tab::Embed, Tab::Picture])}
                        current={tab}
                        on_choose={change.reform(ShareChange::Tab)}
                    />
                    <div class="form">
                        if let Some(form) = embed_form {
                            <EmbedOptions {form} on_change={change.reform(ShareChange::Embed)} on_shot={change_picture.reform(PictureChange::Shot)} />
                        }
                        if let Some(current) = medium {
                            <Segments<Medium>
                                label="Kind"
                                options={labelled([Medium::Still, Medium::Film])}
                                {current}
                                on_choose={change_picture.reform(PictureChange::Medium)}
                            />
                        }
                        { content }
                    </div>
                    <Status words={(*report).clone()} />
                </div>
            </Modal>
        </div>
    }
}
