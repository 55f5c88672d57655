//! A picture's preview, its options, and the buttons that save it.

use oddboard::chess::Color;
use oddboard::model::control::{Icon, Style};
use oddboard::model::picture::{Drawing, Shot, WIDTH};
use oddboard::model::presenter::Viewpoint;
use oddboard::model::share::{PictureChange, ShotForm};
use views::ui::{Button, Segments, Slider, TextBox, Toggle, sending};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::files;

#[derive(Properties, PartialEq)]
pub struct PreviewProps {
    pub drawing: Drawing,
    /// For a bare diagram, which leaves it to the page.
    #[prop_or_default]
    pub caption: AttrValue,
}

#[component]
pub fn Preview(PreviewProps { drawing, caption }: &PreviewProps) -> Html {
    html! {
        <figure>
            <img
                src={drawing.data_url()}
                alt={drawing.description.clone()}
                width={WIDTH.to_string()}
                height={drawing.height.to_string()}
            />
            if !caption.is_empty() {
                <figcaption dir="auto">{ caption }</figcaption>
            }
        </figure>
    }
}

#[derive(Properties, PartialEq)]
pub struct PlyProps {
    pub label: AttrValue,
    /// In words.
    pub position: AttrValue,
    pub ply: usize,
    pub last: usize,
    pub on_slide: Callback<usize>,
}

/// A game with no actions has only one position, and so no slider.
#[component]
pub fn PlySlider(PlyProps { label, position, ply, last, on_slide }: &PlyProps) -> Html {
    let words = format!("{label} {position}");
    html! {
        if *last > 0 {
            <div class="field">
                <span>{ &words }</span>
                <Slider label={words.clone()} value={ply} most={last} {on_slide} />
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ViewProps {
    pub viewpoints: Vec<Viewpoint>,
    pub current: Viewpoint,
    pub on_choose: Callback<Viewpoint>,
}

#[component]
pub fn ViewChoice(ViewProps { viewpoints, current, on_choose }: &ViewProps) -> Html {
    let options: Vec<_> = viewpoints.iter().map(|&it| (it, it.label().to_string())).collect();
    html! { <Segments<Viewpoint> label="Secrets shown" {options} current={*current} {on_choose} /> }
}

#[derive(Properties, PartialEq)]
pub struct ShotProps {
    pub form: ShotForm,
    pub has_slider: bool,
    pub on_change: Callback<PictureChange>,
}

#[component]
pub fn ShotOptions(ShotProps { form, has_slider, on_change }: &ShotProps) -> Html {
    let (shot, on_shot) = (form.shot, on_change.reform(PictureChange::Shot));
    html! {
        <>
            if *has_slider {
                <PlySlider
                    label="Shows"
                    position={form.position.clone()}
                    ply={shot.ply}
                    last={form.last_ply}
                    on_slide={on_shot.reform(move |ply| Shot { ply, ..shot })}
                />
            }
            <ViewChoice
                viewpoints={form.viewpoints.clone()}
                current={shot.viewpoint}
                on_choose={on_shot.reform(move |viewpoint| Shot { viewpoint, ..shot })}
            />
            <div>
                <Toggle
                    label="Black at the bottom"
                    is_on={shot.bottom == Color::Black}
                    onclick={sending(&on_shot, Shot { bottom: !shot.bottom, ..shot })}
                />
                if form.offers_marks {
                    <Toggle
                        label="Arrows and rings"
                        is_on={shot.has_marks}
                        onclick={sending(&on_shot, Shot { has_marks: !shot.has_marks, ..shot })}
                    />
                }
            </div>
            <TextBox label="Caption" value={form.caption.clone()} on_edit={on_change.reform(PictureChange::Caption)} />
            if let Some(words) = &form.caption_warning {
                <p class="warning">{ words }</p>
            }
        </>
    }
}

#[derive(Clone, Properties, PartialEq)]
pub struct SaveProps {
    pub drawing: Drawing,
    /// Without its extension.
    pub file_name: String,
    pub on_report: Callback<String>,
}

#[component]
pub fn SaveButtons(props: &SaveProps) -> Html {
    let save_svg =
        use_callback(props.clone(), |_, it| files::download_svg(&it.file_name, &it.drawing));
    let save_png = use_callback(props.clone(), |_, props| {
        let SaveProps { drawing, file_name, on_report } = props.clone();
        spawn_local(async move {
            if let Err(error) = files::download_png(&file_name, &drawing).await {
                on_report.emit(error.to_string());
            }
        });
    });
    html! {
        <>
            <Button label="Save PNG" icon={Icon::Save} style={Style::Primary} onclick={save_png} />
            <Button label="Save SVG" icon={Icon::Save} onclick={save_svg} />
        </>
    }
}
