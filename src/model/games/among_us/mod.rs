//! Among Us Chess at the table.

mod hindsight;
mod lessons;
mod merits;
pub mod scene;
mod secrets;
mod spectacle;
mod turn;

use crate::among_us::AmongUs;
use crate::catalog::Action;
use crate::chess::{Color, Square};
use crate::model::control::Icon;
use crate::model::presenter::{
    About, Epilogue, Hindsight, Intent, Moment, Presenter, Reveal, Stage, Widget,
};
use crate::model::scene::Scene;
use crate::model::spectacle::Spectacle;
use crate::referee::{Ending, Referee, Variant};

pub struct AmongUsPresenter;

const ABOUT: About = About {
    variant: Variant::of::<AmongUs>(),
    name: "Among Us Chess",
    tagline: "Two of your pawns secretly work for the enemy.",
    colors: scene::COLORS,
    rules: include_str!("rules.txt"),
    lessons: &lessons::LESSONS,
    reveal: Some(Reveal { label: "Imposters", icon: Icon::Eye }),
    aids: &[],
    rematch: "Rematch",
};

impl Presenter for AmongUsPresenter {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn scene(&self, moment: &Moment) -> Scene {
        scene::of(moment)
    }

    fn stage(&self, moment: &Moment) -> Stage {
        turn::stage(moment)
    }

    fn propose(&self, moment: &Moment, action: Action) -> Intent {
        let Action::AmongUs(action) = action else { return Intent::Play(action) };
        turn::propose(moment, action)
    }

    fn advise(&self, moment: &Moment, action: Action) -> Option<String> {
        let Action::AmongUs(action) = action else { return None };
        turn::advise(moment, action)
    }

    fn merits(&self, moment: &Moment, action: Action) -> Vec<String> {
        let Action::AmongUs(action) = action else { return Vec::new() };
        merits::of(&moment.public::<AmongUs>(), action)
    }

    fn point(&self, moment: &Moment, square: Square) -> Intent {
        turn::point(moment, square)
    }

    fn badges(&self, moment: &Moment, color: Color) -> Vec<Widget> {
        let public = moment.public::<AmongUs>();
        // The last may have died unannounced.
        let ended_by_death = moment.result().is_some_and(|it| it.ending == Ending::ImpostersDead);
        let imposters = match (public.active[color], public.seen_dead[color]) {
            _ if ended_by_death => None,
            (true, 0) => Some(Widget::HotBadge("Imposters active")),
            (true, 1) => Some(Widget::HotBadge("1 imposter active")),
            (false, 1) => Some(Widget::Badge("1 imposter dead".into())),
            _ => None,
        };
        let kicks = (!public.may_kick[color]).then(|| Widget::Badge("No kicks".into()));
        [imposters, kicks].into_iter().flatten().collect()
    }

    fn overlay(&self, moment: &Moment, color: Color) -> Option<Widget> {
        Some(secrets::overlay(moment, &moment.view::<AmongUs>(color)?))
    }

    fn spectacle(&self, show: &mut Spectacle, earlier: &Moment, moment: &Moment) {
        spectacle::of(show, earlier, moment);
    }

    fn suspense(&self, show: &mut Spectacle, moment: &Moment, gamble: Action) {
        if let Action::AmongUs(gamble) = gamble {
            spectacle::suspense(show, moment, gamble);
        }
    }

    fn finale(&self, show: &mut Spectacle, moment: &Moment) {
        spectacle::unmasking(show, moment);
    }

    fn epilogue(&self, moment: &Moment) -> Epilogue {
        secrets::epilogue(moment)
    }

    fn hindsight(&self, game: &Referee) -> Hindsight {
        hindsight::of(game)
    }
}
