//! A scene as one still SVG: for small boards, diagrams and export.

use std::fmt::Write;

use oddboard::chess::{Color, Square};
use yew::prelude::*;

use super::scene::place;
use super::{Arrow, Layer, Look, Scene};
use crate::platform;

/// The colours of the light and the dark squares.
pub type Squares = [&'static str; 2];

/// Text made safe for markup and for attribute values.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' | '<' | '>' | '"' | '\'' => escaped += &format!("&#{};", u32::from(c)),
            '\u{fffe}' | '\u{ffff}' | ..' ' => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// One look on its own, filling its box.
#[inline(never)]
pub fn figure(look: Look, class: &'static str, style: Option<String>) -> Html {
    let [fill, stroke, color] = look.paint;
    html! {
        <svg {class} {style} viewBox="0 0 100 100" aria-hidden="true">
            <use href={format!("#{}", look.art)} {fill} {stroke} {color} />
        </svg>
    }
}

/// The outline of an arrow on a board 800 units wide.
pub(super) fn arrow_path(arrow: Arrow, bottom: Color) -> String {
    let [(x, y), (tip_x, tip_y)] = [arrow.from, arrow.to].map(|square| {
        let (column, row) = place(square, bottom);
        (column as f32 * 100.0 + 50.0, row as f32 * 100.0 + 50.0)
    });
    let (dx, dy) = (tip_x - x, tip_y - y);
    let length = (dx * dx + dy * dy).sqrt().max(1.0);
    let (neck, tip) = (length - 58.0, length - 22.0);
    let outline = [
        (18.0, 8.0),
        (neck, 8.0),
        (neck, 24.0),
        (tip, 0.0),
        (neck, -24.0),
        (neck, -8.0),
        (18.0, -8.0),
    ];
    let mut path = String::from("M");
    for (along, across) in outline {
        let (px, py) =
            (x + (dx * along - dy * across) / length, y + (dy * along + dx * across) / length);
        write!(path, "{} {} ", px as i32, py as i32).ok();
    }
    path + "z"
}

fn shapes(scene: &Scene, bottom: Color, [light, dark]: Squares) -> String {
    let (mut chequers, mut figures) = (String::new(), String::new());
    for square in Square::ALL {
        let (column, row) = place(square, bottom);
        let (x, y) = (column * 100, row * 100);
        if (column + row) % 2 == 1 {
            write!(chequers, "M{x} {y}h100v100H{x}z").ok();
        }
        for sprite in scene.on(square).iter().filter(|sprite| sprite.look.layer != Layer::Ghost) {
            let Look { art, paint: [fill, stroke, color], .. } = sprite.look;
            write!(figures, r##"<use href="#{art}" x="{x}" y="{y}" fill="{fill}" stroke="{stroke}" color="{color}"/>"##).ok();
        }
    }
    for &arrow in &scene.arrows {
        write!(
            figures,
            r#"<path d="{}" fill="{}" opacity=".85"/>"#,
            arrow_path(arrow, bottom),
            arrow.color
        )
        .ok();
    }
    format!(
        r#"<path d="M0 0h800v800H0z" fill="{light}"/><path d="{chequers}" fill="{dark}"/><g stroke-linejoin="round" stroke-linecap="round">{figures}</g>"#
    )
}

/// A small board in the page. An empty `label` hides it from screen readers.
pub fn picture(scene: &Scene, bottom: Color, squares: Squares, label: &str) -> Html {
    let naming = match label {
        "" => r#"aria-hidden="true""#.into(),
        _ => format!(r#"role="img" aria-label="{}""#, escape(label)),
    };
    let shapes = shapes(scene, bottom, squares);
    Html::from_html_unchecked(
        format!(r#"<svg class="picture" viewBox="0 0 800 800" {naming}>{shapes}</svg>"#).into(),
    )
}

/// A file that stands alone, with a caption and a link beneath the board.
pub fn poster(scene: &Scene, bottom: Color, squares: Squares, caption: &str, url: &str) -> String {
    let art = platform::document().get_element_by_id("art").map(|art| art.inner_html());
    let (art, shapes) = (art.unwrap_or_default(), shapes(scene, bottom, squares));
    let (caption, shown, url) =
        (escape(caption), escape(url.split('#').next().unwrap_or(url)), escape(url));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="800" height="880" viewBox="0 0 800 880" font-family="sans-serif">{art}{shapes}<path d="M0 800h800v80H0z" fill="#14161d"/><text x="16" y="834" font-size="23" fill="#fff">{caption}</text><a href="{url}"><text x="16" y="865" font-size="19" fill="#f2b84b">{shown}</text></a></svg>"##
    )
}
