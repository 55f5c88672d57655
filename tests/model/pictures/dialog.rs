use oddboard::chess::Color;
use oddboard::model::picture::Shot;
use oddboard::model::play::Command;
use oddboard::model::presenter::Viewpoint;
use oddboard::model::share::{
    Embed, EmbedKind, Markup, PictureChange, ShareChange, Shared, Sharing, Snippet, Tab,
};
use oddboard::model::subject::Subject;
use oddboard::referee::LinePath;
use oddboard::store::Address;

use super::{HOME, WHITE, annotated, picture, session};
use crate::harness::{self, address_of, among_us, hell};

fn open(record: &str, line: &str, ply: usize, tab: Tab) -> Sharing {
    let subject = Subject::new(&session(record), ply, Color::White);
    let mut dialog = Sharing::new(subject.on_line(&LinePath::read(line).unwrap()));
    dialog.apply(ShareChange::Tab(tab));
    dialog
}

fn look_as(dialog: &mut Sharing, viewpoint: Viewpoint) {
    let shot = dialog.screen(HOME).shot_form.unwrap().shot;
    dialog.apply(ShareChange::Picture(PictureChange::Shot(Shot { viewpoint, ..shot })));
}

fn embed_as(dialog: &mut Sharing, kind: EmbedKind, markup: Markup) -> Shared {
    let embed = dialog.screen(HOME).embed_form.unwrap().embed;
    dialog.apply(ShareChange::Embed(Embed { kind, markup, ..embed }));
    dialog.screen(HOME).content
}

fn warns(dialog: &Sharing) -> bool {
    matches!(dialog.screen(HOME).content, Shared::PictureWarning(_))
}

#[test]
fn a_running_game_warns_anew_for_each_view_with_secrets() {
    let mut dialog = open(&among_us("e4"), "", 3, Tab::Picture);
    assert!(!warns(&dialog));
    dialog.apply(ShareChange::AcceptSecrets);
    look_as(&mut dialog, WHITE);
    assert!(warns(&dialog) && dialog.film_order(HOME).is_none());
    dialog.apply(ShareChange::Picture(PictureChange::AcceptView));
    assert!(!warns(&dialog) && dialog.film_order(HOME).is_some());
    look_as(&mut dialog, Viewpoint::All);
    assert!(warns(&dialog));
    dialog.apply(ShareChange::Tab(Tab::Embed));
    embed_as(&mut dialog, EmbedKind::Diagram, Markup::Element);
    assert!(warns(&dialog));
}

#[test]
fn a_finished_game_its_side_lines_and_a_study_need_no_warning() {
    let study = format!("[Study \"1\"] {}", hell("lair:e5 b1c3"));
    for (record, line) in [(annotated(), ""), (annotated(), "4.1"), (study, "")] {
        let mut dialog = open(&record, line, 2, Tab::Picture);
        look_as(&mut dialog, Viewpoint::All);
        assert!(!warns(&dialog), "{record}");
    }
}

#[test]
fn a_running_game_shows_no_comment_or_mark_and_offers_no_study() {
    let record = among_us("e4 {b7 is mine [%csl Rb7]}");
    let screen = open(&record, "", 3, Tab::Picture).screen(HOME);
    assert_eq!(screen, open(&among_us("e4"), "", 3, Tab::Picture).screen(HOME));
    let kinds = open(&record, "", 3, Tab::Embed).screen(HOME).embed_form.unwrap().kinds;
    assert_eq!(kinds, [EmbedKind::New, EmbedKind::FromHere, EmbedKind::Diagram]);
}

#[test]
fn the_picture_is_of_the_side_line_in_focus_and_its_caption_follows_the_ply_until_typed() {
    let mut dialog = open(&annotated(), "4.1", 5, Tab::Picture);
    let screen = dialog.screen(HOME);
    let Shared::Picture { drawing, words, .. } = screen.content else { panic!() };
    assert!(drawing.description.contains("After 2. f4") && words.contains("e5, f4\n"));
    let form = screen.shot_form.unwrap();
    assert_eq!((form.caption.as_str(), form.last_ply), ("Bold.", 6));

    let mut caption_after = |change| {
        dialog.apply(ShareChange::Picture(change));
        dialog.screen(HOME).shot_form.unwrap().caption
    };
    let at = |ply| PictureChange::Shot(Shot { ply, ..form.shot });
    assert_eq!(caption_after(at(6)), "");
    assert_eq!(caption_after(PictureChange::Caption("Mine".into())), "Mine");
    assert_eq!(caption_after(at(5)), "Mine");
}

#[test]
fn it_starts_from_the_line_and_the_view_on_the_table_and_a_gif_from_the_first_move() {
    let opened_at = |record: &str, keys: &str| {
        let mut you = harness::Tab::open(&format!("{}&replay=1&{keys}", address_of(record)));
        you.send(Command::OpenShare);
        let mut dialog = Sharing::new(you.play().shared().unwrap().clone());
        dialog.apply(ShareChange::Tab(Tab::Picture));
        let plies = dialog.film_order(HOME).unwrap().plies();
        let form = dialog.screen(HOME).shot_form.unwrap();
        (form.position, form.shot.viewpoint, plies)
    };
    let in_side_line = opened_at(&annotated(), "line=4.1&ply=5&view=white");
    assert_eq!(in_side_line, ("ply 5, after 2. f4".into(), WHITE, 2..=6));
    assert_eq!(opened_at(&among_us("e4"), "view=all").1, Viewpoint::Table);
}

#[test]
fn a_study_embeds_every_line_and_play_from_here_only_the_one_in_focus() {
    let mut dialog = open(&annotated(), "4.1", 5, Tab::Embed);
    assert_eq!(dialog.screen(HOME).embed_form.unwrap().embed.kind, EmbedKind::Study);
    let mut embedded = |kind| {
        let Shared::Snippet(Snippet { preview_url, .. }) =
            embed_as(&mut dialog, kind, Markup::Iframe)
        else {
            panic!()
        };
        let address = Address::read(preview_url.strip_prefix(HOME).unwrap());
        (session(&address.record().unwrap().unwrap()).game, address)
    };
    let (game, address) = embedded(EmbedKind::Study);
    assert_eq!(game.export(), session(&annotated()).game.export());
    assert_eq!(["study", "line", "ply"].map(|key| address.get(key).unwrap()), ["1", "4.1", "5"]);
    let (game, _) = embedded(EmbedKind::FromHere);
    assert!(game.has_the_actions_of(&session(&among_us("e4 e5 f4")).game) && !game.is_study());
}

#[test]
fn a_composed_position_is_embedded_to_play_from_and_its_secrets_need_a_warning() {
    let record = hell(r#"[FEN "4k3/8/8/4*3/3*4/8/8/4K3 b - - 0 24"] [Lair "d4"] Kd7"#);
    let screen = open(&record, "", 0, Tab::Embed).screen(HOME);
    assert_eq!(screen.embed_form.unwrap().embed.kind, EmbedKind::FromHere);
    assert_eq!(screen.content, Shared::Warning);
    let mut dialog = open(&record, "", 1, Tab::Picture);
    assert_eq!(dialog.screen(HOME).shot_form.unwrap().position, "ply 1, after 24… Kd7");
    look_as(&mut dialog, Viewpoint::All);
    assert!(warns(&dialog));
}

#[test]
fn a_position_that_is_already_mate_has_a_picture_and_every_embed() {
    let record = r#"[Game "among-us"] [FEN "7k/6Q1/5K2/pp6/8/8/PP6/8 b"]
        [WhiteImposters "a5 b5"] [BlackImposters "a2 b2"] [MayKick "none"]"#;
    let mut dialog = open(record, "", 0, Tab::Embed);
    for kind in dialog.screen(HOME).embed_form.unwrap().kinds {
        let content = embed_as(&mut dialog, kind, Markup::Element);
        assert!(matches!(content, Shared::Snippet(_) | Shared::Diagram { .. }), "{kind}");
    }
    assert!(picture(record, Viewpoint::Table).description.contains("White wins"));
}

#[test]
fn a_diagrams_snippet_carries_its_picture_and_not_the_record() {
    let mut dialog = open(&annotated(), "", 5, Tab::Embed);
    dialog.apply(ShareChange::Picture(PictureChange::Caption("<b>\"Look\"".into())));
    for markup in [Markup::Iframe, Markup::Element] {
        let content = embed_as(&mut dialog, EmbedKind::Diagram, markup);
        let Shared::Diagram { html, drawing, .. } = content else { panic!() };
        assert!(html.contains(&drawing.data_url()) && html.contains("&lt;b&gt;&quot;Look&quot;"));
        assert!(!html.contains("link=") && !html.contains("bandit") && !html.contains("<iframe"));
        assert_eq!(html.contains("<script"), markup == Markup::Element);
    }
}

#[test]
fn a_study_is_shared_everywhere_in_the_one_view_that_was_chosen() {
    let study = format!("[Study \"1\"] {}", among_us("e4 (d4 d5)"));
    let mut dialog = open(&study, "2.1", 4, Tab::Embed);
    let shot = Shot { viewpoint: WHITE, ..dialog.screen(HOME).embed_form.unwrap().shot };
    dialog.apply(ShareChange::Picture(PictureChange::Shot(shot)));
    let Shared::Snippet(Snippet { preview_url, .. }) = dialog.screen(HOME).content else {
        panic!()
    };
    embed_as(&mut dialog, EmbedKind::Diagram, Markup::Element);
    assert_eq!(dialog.screen(HOME).shot_form.unwrap().shot.viewpoint, WHITE);
    dialog.apply(ShareChange::Tab(Tab::Link));
    let Shared::Link { url, .. } = dialog.screen(HOME).content else { panic!() };
    for url in [preview_url, url] {
        assert!(url.contains("&ply=4&line=2.1&view=white"), "{url}");
    }
}

#[test]
fn a_composed_position_says_whose_move_it_is_before_its_set_up() {
    for (game, rank) in [("among-us", "8"), ("hell", "**6"), ("kingdom", "8")] {
        let record = format!("[Game \"{game}\"] [FEN \"6k1/5ppp/8/{rank}/8/8/5PPP/6K1 b\"]");
        let shared = open(&record, "", 0, Tab::Picture).screen(HOME).content;
        let Shared::Picture { drawing, .. } = shared else { panic!() };
        assert!(drawing.description.contains("Black: to move"), "{}", drawing.description);
    }
}
