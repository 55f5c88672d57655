use yew::prelude::*;

/// One of the `i-` shapes of static/art.svg.
#[inline(never)]
pub fn icon(name: &str) -> Html {
    if name.is_empty() {
        return Html::default();
    }
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={format!("#i-{name}")} /></svg> }
}

#[derive(Clone)]
pub struct Button {
    label: AttrValue,
    picture: Html,
    style: &'static str,
    is_enabled: bool,
    is_pressed: Option<bool>,
}

impl Button {
    #[inline(never)]
    pub fn new(label: &str, icon: &'static str) -> Self {
        Self {
            label: label.to_string().into(),
            picture: self::icon(icon),
            style: "",
            is_enabled: true,
            is_pressed: None,
        }
    }

    pub fn primary(self) -> Self {
        self.style("primary")
    }

    pub fn danger(self) -> Self {
        self.style("danger")
    }

    /// Shows the icon alone; the label is still spoken.
    pub fn bare(self) -> Self {
        self.style("bare")
    }

    pub fn style(self, style: &'static str) -> Self {
        Self { style, ..self }
    }

    pub fn picture(self, picture: Html) -> Self {
        Self { picture, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    fn class(&self) -> String {
        format!("button {}", self.style)
    }

    fn title(&self) -> Option<AttrValue> {
        (self.style == "bare").then(|| self.label.clone())
    }

    fn face(&self) -> Vec<Html> {
        vec![self.picture.clone(), super::text("span", "", &self.label)]
    }

    #[inline(never)]
    pub fn calls(self, onclick: Callback<MouseEvent>) -> Html {
        let pressed = self.is_pressed.map(|is_pressed| is_pressed.to_string());
        html! {
            <button type="button" class={self.class()} title={self.title()} disabled={!self.is_enabled} aria-pressed={pressed} {onclick}>
                { self.face() }
            </button>
        }
    }

    #[inline(never)]
    pub fn sends<M: Clone + 'static>(self, send: &Callback<M>, message: M) -> Html {
        self.calls(super::on(send, message))
    }

    #[inline(never)]
    pub fn opens(self, href: &str) -> Html {
        html! { <a class={self.class()} title={self.title()} href={href.to_string()}>{ self.face() }</a> }
    }
}
