//! Games that differ only in a secret give the same bytes.

use oddboard::chess::Color;
use oddboard::model::picture::Pace;
use oddboard::model::presenter::Viewpoint;
use oddboard::model::share::{
    Embed, Medium, PictureChange, ShareChange, ShareScreen, Sharing, Stretch, Tab,
};
use oddboard::model::subject::Subject;
use oddboard::referee::Rng;

use super::{HOME, WHITE, picture, session};
use crate::harness::{among_us, hell, kingdom};

/// They differ in nothing that White knows.
fn twins(ending: &str) -> [[String; 2]; 6] {
    let other_picks = among_us("").replace("b2,c2", "a2,h2");
    let composed = |game: &str, fen: &str, tags: String| {
        format!(r#"[Game "{game}"] [FEN "{fen}"] {tags} Kd1 {ending}"#)
    };
    [
        ["a2 b2", "b2 h2"].map(|squares| {
            let tags = format!(r#"[WhiteImposters "a7 b7"] [BlackImposters "{squares}"]"#);
            composed("among-us", "4k3/pp6/8/8/8/8/PP5P/4K3", tags)
        }),
        ["d4", "e5"]
            .map(|lair| composed("hell", "4k3/8/8/4*3/3*4/8/8/4K3", format!(r#"[Lair "{lair}"]"#))),
        ["2C 2D", "AS KH"].map(|cards| {
            let towers = r#"[WhiteTowers "a3"] [BlackTowers "h6"]"#;
            let tags = format!(r#"{towers} [WhiteHand "10H"] [BlackHand "{cards}"]"#);
            composed("kingdom", "4k3/p7/8/8/8/8/P7/4K3", tags)
        }),
        [among_us(""), other_picks].map(|start| format!("{start} e4 e5 Nf3 {ending}")),
        ["e5", "a6"].map(|lair| hell(&format!("lair:{lair} b1c3 g8f6 {ending}"))),
        ["2C 2D 2H 2S", "AS KH QC 9D"]
            .map(|cards| kingdom(&format!("10H 10S JD AC {cards}"), &format!("e2e4 {ending}"))),
    ]
}

#[test]
fn a_picture_holds_nothing_that_its_view_does_not_show_even_once_the_game_is_over() {
    for [one, other] in twins("").into_iter().chain(twins("resign:white")) {
        for view in [Viewpoint::Table, WHITE] {
            assert_eq!(picture(&one, view), picture(&other, view), "{one}");
        }
        assert_ne!(picture(&one, Viewpoint::All).svg, picture(&other, Viewpoint::All).svg);
    }
}

/// Anything that the screen offers, but for accepting a warning.
fn random_change(screen: &ShareScreen, rng: &mut Rng) -> ShareChange {
    let mut changes = [Tab::Link, Tab::Embed, Tab::Picture].map(ShareChange::Tab).to_vec();
    if let Some(form) = &screen.embed_form {
        let embed = Embed {
            kind: rng.pick(&form.kinds).unwrap(),
            markup: form.markups[rng.below(form.markups.len())].0,
            ply: rng.below(form.last_ply + 1),
            ..form.embed
        };
        changes.extend(vec![ShareChange::Embed(embed); 2]);
    }
    let mut of_picture = Vec::new();
    if let Some(form) = &screen.shot_form {
        let mut shot = form.shot;
        shot.ply = rng.below(form.last_ply + 1);
        shot.viewpoint = rng.pick(&form.viewpoints).unwrap();
        shot.bottom = rng.pick(&Color::ALL).unwrap();
        of_picture.extend(vec![PictureChange::Shot(shot); 3]);
        of_picture.push(PictureChange::Caption("Look".into()));
    }
    if screen.medium.is_some() {
        of_picture.extend([Medium::Still, Medium::Film].map(PictureChange::Medium));
    }
    if let Some(form) = &screen.film_form {
        let [from, to] = [(); 2].map(|()| rng.below(form.last_ply + 1));
        let pace = rng.pick(&Pace::ALL).unwrap();
        of_picture.push(PictureChange::Stretch(Stretch { from, to, pace, ..form.stretch }));
    }
    changes.extend(of_picture.into_iter().map(ShareChange::Picture));
    changes.swap_remove(rng.below(changes.len()))
}

#[test]
fn the_dialog_is_alike_for_running_twins_until_a_warning_is_accepted() {
    let mut rng = Rng::new(7);
    for records in twins("") {
        let mut dialogs =
            records.map(|it| Sharing::new(Subject::new(&session(&it), 99, Color::White)));
        let mut films = 0;
        for _ in 0..200 {
            let [screen, other] = dialogs.each_ref().map(|it| it.screen(HOME));
            assert_eq!(screen, other);
            let [film, other] = dialogs.each_ref().map(|dialog| {
                let order = dialog.film_order(HOME)?;
                Some(order.plies().map(|ply| order.poster(ply)).collect::<Vec<_>>())
            });
            assert_eq!(film, other);
            films += usize::from(film.is_some());
            let change = random_change(&screen, &mut rng);
            dialogs.iter_mut().for_each(|dialog| dialog.apply(change.clone()));
        }
        assert!((1..200).contains(&films));
    }
}
