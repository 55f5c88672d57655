//! Among Us Chess at the table.

mod hindsight;
mod lessons;
mod secrets;
mod turn;

use oddboard::among_us::{Action, AmongUs, MoveKind, PublicState};
use oddboard::chess::{BitBoard, Color, Move, Square, color_name};
use oddboard::referee::Referee;
use yew::Html;

use self::turn::{Kicking, Picking};
use crate::board::{Layer, Look, Scene};
use crate::presenter::{About, Aim, Epilogue, Hindsight, Intent, Moment, Presenter, Stage};
use crate::ui::text;

pub struct Ship;

const ABOUT: About = About {
    id: "among-us",
    name: "Among Us Chess",
    tagline: "Two of your pawns secretly work for the enemy.",
    squares: ["#b4c3d9", "#5a6f96"],
    showpiece: "pick:b7,g7 pick:b2,c2 e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4 Nxd4 Bb4 Nxc6 dxc6 Qxd8 Kxd8 g7h8q",
    rules: include_str!("rules.txt"),
    lessons: &lessons::LESSONS,
    option_tags: &[],
    reveal: Some(("Imposters", "eye")),
    aids: &[],
    rematch: "Rematch",
};

const MASK: Look = Look::new(Layer::Mark, "mask", ["#d61f45", "#fff", "#fff"]);

/// The moves of one kind that the player to move would have with imposters on `imposters`.
fn moves_where(
    table: &PublicState,
    imposters: BitBoard,
    is_wanted: fn(MoveKind) -> bool,
) -> Vec<Move> {
    let wanted = |offer| match offer {
        Action::Move(mv) if is_wanted(table.kind_of(mv)) => Some(mv),
        _ => None,
    };
    table.offers(imposters).into_iter().filter_map(wanted).collect()
}

/// The pawns that the screen treats as the mover's imposters: every one, unless the truth is on show.
fn presumed_imposters(moment: &Moment, table: &PublicState) -> BitBoard {
    moment.view::<AmongUs>(table.turn()).map_or(BitBoard::FULL, |view| view.live_imposters())
}

fn accusations(moment: &Moment, table: &PublicState) -> Vec<Move> {
    moves_where(table, presumed_imposters(moment, table), |kind| kind == MoveKind::Accusation)
}

fn put_imposters(scene: &mut Scene, master: Color, squares: BitBoard) {
    scene.put(squares, MASK, &format!("{}'s imposter", color_name(master)));
}

impl Presenter for Ship {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn scene(&self, moment: &Moment) -> Scene {
        let table = moment.table::<AmongUs>();
        let (board, us) = (&table.position.board, table.turn());
        let mut scene = Scene::default();
        scene.put_men(board);
        for master in Color::ALL {
            let known = moment.view::<AmongUs>(master).map(|view| view.live_imposters());
            put_imposters(&mut scene, master, known.unwrap_or(table.revealed[master]));
        }
        let king_is_lost =
            moment.result().is_some_and(|result| result.ending.id() == "king-captured");
        if king_is_lost {
            scene.put(board.king(!us).into_iter().collect(), Look::CHECK, "captured");
        } else if table.check {
            scene.put(board.king(us).into_iter().collect(), Look::CHECK, "in check");
        }
        if !moment.is_live {
            return scene;
        }
        if table.is_picking {
            if let Some(Picking(picked)) = turn::picking(moment) {
                scene.light(table.pawns(!us) - picked);
                scene.put(picked, MASK, "picked");
            }
        } else if moment.draft::<Kicking>().is_some() {
            scene.light(table.kickable());
        } else if let Some(aim) = moment.draft::<Aim>() {
            aim.show(&mut scene, &table.position, &accusations(moment, &table));
        } else {
            let imposters = presumed_imposters(moment, &table);
            let borrowed =
                if table.active[us] { table.pawns(!us) & imposters } else { BitBoard::EMPTY };
            scene.pickable = board.color(us) | borrowed;
            scene.moves = moves_where(&table, imposters, |kind| kind != MoveKind::Accusation);
        }
        scene
    }

    fn stage(&self, moment: &Moment) -> Stage {
        turn::stage(moment)
    }

    fn turn_holder(&self, moment: &Moment) -> Option<Color> {
        let table = moment.table::<AmongUs>();
        (!table.is_picking).then(|| table.turn())
    }

    fn propose(&self, moment: &Moment, token: &str) -> Intent {
        turn::propose(moment, token)
    }

    fn advise(&self, moment: &Moment, token: &str) -> Option<String> {
        turn::advise(moment, token)
    }

    fn point(&self, moment: &Moment, square: Square) -> Intent {
        turn::point(moment, square)
    }

    fn badges(&self, moment: &Moment, color: Color) -> Vec<Html> {
        let table = moment.table::<AmongUs>();
        let badges = [
            (table.active[color], "badge hot", "Active"),
            (table.seen_dead[color] == 1, "badge", "1 imposter dead"),
            (!table.may_kick[color], "badge", "No kicks"),
        ];
        badges
            .iter()
            .filter(|(is_shown, ..)| *is_shown)
            .map(|(_, class, words)| text("span", class, words))
            .collect()
    }

    fn overlay(&self, moment: &Moment, color: Color) -> Vec<Html> {
        moment
            .view::<AmongUs>(color)
            .map(|view| secrets::overlay(moment, &view))
            .unwrap_or_default()
    }

    fn epilogue(&self, moment: &Moment) -> Epilogue {
        secrets::epilogue(moment)
    }

    fn hindsight(&self, game: &Referee) -> Hindsight {
        hindsight::of(game)
    }
}
