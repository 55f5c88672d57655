//! The questions that any game may need: takebacks, draws and resigning.

use super::{Command, Play};
use crate::model::control::{Control, Icon};
use crate::model::presenter::{Intent, Question};
use crate::referee::{Actor, Concession, Referee, Seat, Viewer};

/// A warning if the actions after the first `plies` gave something away, and otherwise nothing.
pub fn what_was_learned(game: &Referee, plies: usize) -> &'static str {
    let mut steps = (plies..game.plies()).filter_map(|index| game.step(index, Viewer::Table));
    let reveals = steps.any(|step| step.remarks().any(|(topic, _)| topic.reveals));
    if reveals { "Something was learned that a takeback cannot undo." } else { "" }
}

/// `None` where nobody's leave is needed.
pub fn takeback(play: &Play, target: usize) -> Option<Question<Command>> {
    let (session, game) = (play.session(), play.game());
    let asker = game.actor_of(target).and_then(Actor::seat)?;
    let judge = session.opponent(asker).filter(|_| play.has_company())?;
    let label = game.step(target, Viewer::Table)?.label;
    let learned = what_was_learned(game, target);
    Some(Question {
        seat: Some(judge),
        title: format!("{}, allow a takeback?", session.name(judge)),
        text: format!("{} asks to take back “{label}”. {learned}", session.name(asker)),
        answers: vec![
            Control::new("Refuse", Intent::Cancel.into()).icon(Icon::Close),
            Control::new("Allow", Command::TakeBack(target)).icon(Icon::Yes).primary(),
        ],
    })
}

pub fn draw(play: &Play) -> Intent {
    let judge = play.turn.mover().and_then(|mover| play.session().opponent(mover));
    let agree = Control::new("Agree a draw", Intent::play(Concession::AgreeDraw));
    let text = "Both players must want it. The game ends at once.";
    Intent::confirm(judge, "A draw?", text, agree.icon(Icon::Equal).primary())
}

pub fn resignation(play: &Play) -> Intent {
    let session = play.session();
    let is_of_team = |seat: Seat| !session.is_duel() && seat.color().is_some();
    let mut people = session.people();
    // One of a team gives up for both.
    people.dedup_by(|second, first| is_of_team(*first) && is_of_team(*second));
    let answer = |seat| {
        let label = if is_of_team(seat) {
            "The players give up".into()
        } else {
            format!("{} resigns", session.name(seat))
        };
        Control::new(label, Intent::play(Concession::Resign(seat))).icon(Icon::Flag).danger()
    };
    let answers = [Intent::cancel_button()].into_iter().chain(people.into_iter().map(answer));
    let text = "It ends at once, as a loss.";
    Intent::ask(play.turn.mover(), "Give up this game?", text, answers.collect())
}
