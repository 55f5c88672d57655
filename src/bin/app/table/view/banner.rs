//! Words shown for a moment over the board.

use oddboard::chess::Color;
use yew::prelude::*;

use crate::board::{Layer, Scene, place};
use crate::table::Table;
use crate::ui::text;

/// The upper of the two rows on which a banner hides the least.
fn quietest_row(scene: &Scene, bottom: Color) -> usize {
    let mut interest = [1, 0, 0, 0, 0, 0, 0, 1];
    for sprite in &scene.sprites {
        interest[place(sprite.square, bottom).1 as usize] += match sprite.look.layer {
            Layer::Man if sprite.look.side().is_none() => 0,
            Layer::Man => 2,
            _ => 5,
        };
    }
    [3, 2, 4, 1, 5, 0, 6]
        .into_iter()
        .min_by_key(|&row| interest[row] + interest[row + 1])
        .unwrap_or(3)
}

impl Table {
    pub(super) fn banner(&self, scene: &Scene) -> Html {
        let Some(banner) = &self.news.banner else { return Html::default() };
        let is_for_far =
            self.is_turned(self.mover()) || !banner.is_refusal && self.is_face_to_face();
        let is_for_near = !(banner.is_refusal && is_for_far);
        let copies = [(is_for_far, "turned"), (is_for_near, "")]
            .into_iter()
            .filter(|&(is_shown, _)| is_shown);
        let copies: Vec<_> = copies.map(|(_, class)| text("p", class, &banner.text)).collect();
        let class = if banner.is_refusal { "banner refusal" } else { "banner" };
        let style = format!("--row:{}", quietest_row(scene, self.bottom()));
        html! { <div key={banner.stamp} {class} {style} aria-hidden="true">{ copies }</div> }
    }
}
