//! The list of games, each with a folder of its own.

mod among_us;
mod hell;
mod kingdom;

use oddboard::referee::{Referee, Seat, excerpt};

use crate::presenter::{Intent, Presenter};
use crate::ui::Button;

pub const PRESENTERS: [&dyn Presenter; 3] = [&among_us::Ship, &hell::Pit, &kingdom::Court];

pub fn find(id: &str) -> Result<&'static dyn Presenter, String> {
    let found = PRESENTERS.into_iter().find(|it| it.about().id.eq_ignore_ascii_case(id));
    found.ok_or_else(|| {
        let known = PRESENTERS.map(|it| it.about().id).join(", ");
        format!("There is no game called \"{}\". The games are {known}.", excerpt(id))
    })
}

pub fn presenter_of(game: &Referee) -> &'static dyn Presenter {
    find(game.variant().id).expect("every game of the engine has a presenter")
}

fn claim_stalemate(seat: Option<Seat>) -> Intent {
    let claim = Button::new("Claim the draw", "equal").primary().means(Intent::play("stalemate"));
    Intent::confirm(seat, "Claim stalemate?", "The game ends at once, as a draw.", claim)
}

#[cfg(test)]
mod tests {
    use oddboard::catalog;

    use super::*;

    #[test]
    fn every_game_of_the_engine_has_a_presenter() {
        assert_eq!(PRESENTERS.map(|it| it.about().id), catalog::VARIANTS.map(|it| it.id));
    }

    #[test]
    fn every_showpiece_is_a_legal_game() {
        for about in PRESENTERS.map(|it| it.about()) {
            let record = format!("[Game \"{}\"] {}", about.id, about.showpiece);
            assert_eq!(catalog::load(&record).err(), None);
        }
    }

    #[test]
    fn every_lesson_plays_through() {
        for about in PRESENTERS.map(|it| it.about()) {
            assert!((5..=8).contains(&about.lessons.len()), "{}", about.id);
            for lesson in about.lessons {
                let played = lesson.game(about.id, lesson.beats.len());
                assert_eq!(played.err(), None, "{}", lesson.title);
            }
        }
    }
}
