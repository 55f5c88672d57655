//! The questions that any game may need: takebacks, draws and resigning.

use super::{Command, Play, Proposal};
use crate::model::control::{Control, Icon};
use crate::model::presenter::{Intent, Question};
use crate::referee::{Actor, Concession, Referee, Viewer};

/// A warning if the actions after the first `plies` gave something away, and otherwise nothing.
pub fn what_was_learned(game: &Referee, plies: usize) -> &'static str {
    let mut steps = (plies..game.plies()).filter_map(|index| game.step(index, Viewer::Table));
    let reveals = steps.any(|step| step.remarks().any(|(topic, _)| topic.reveals));
    if reveals { "Something was learned that a takeback cannot undo." } else { "" }
}

/// `None` where the proposal cannot be made, or needs nobody's leave.
pub fn of(play: &Play, proposal: Proposal) -> Option<Question<Command>> {
    let may_concede = !play.is_open() && !play.turn.is_suspense();
    if let Some(guide) = play.guide() {
        return guide.question(proposal).filter(|_| may_concede);
    }
    match proposal {
        Proposal::Takeback => takeback(play, play.takeback_target()?),
        Proposal::Draw if may_concede && play.computer_rival().is_some() => Some(draw_offer(play)),
        Proposal::Draw => (may_concede && play.is_duel_of_people()).then(|| draw(play)),
        Proposal::Resignation => {
            (may_concede && !play.people().is_empty()).then(|| resignation(play))
        }
        Proposal::Study => play.may_copy_for_study().then(|| study(play)),
    }
}

fn takeback(play: &Play, target: usize) -> Option<Question<Command>> {
    let leave = leave_to_take_back(play, target);
    if !play.session().game.takeback_loses_annotations(target) {
        return leave;
    }
    let mut question = leave.unwrap_or_else(|| Question {
        seat: None,
        title: "Take it back?".into(),
        text: String::new(),
        answers: vec![
            Intent::cancel_button().widen(),
            Control::new("Take it back", Command::TakeBack(target)).danger(),
        ],
    });
    question.text.insert_str(0, "Comments or side lines will be lost. ");
    Some(question)
}

fn leave_to_take_back(play: &Play, target: usize) -> Option<Question<Command>> {
    let (session, game) = (play.session(), play.game());
    if let Some(attendant) = play.mode.attendant {
        return attendant.takeback(game, target);
    }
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

fn draw(play: &Play) -> Question<Command> {
    let agree = Control::new("Agree a draw", Intent::play(Concession::AgreeDraw));
    Question {
        seat: play.turn.mover().and_then(|mover| play.session().opponent(mover)),
        title: "A draw?".into(),
        text: "Both players must want it. The game ends at once.".into(),
        answers: vec![Intent::cancel_button(), agree.icon(Icon::Equal).primary()],
    }
    .widen()
}

fn draw_offer(play: &Play) -> Question<Command> {
    let offer = Control::new("Offer the draw", Command::OfferDraw).icon(Icon::Equal).primary();
    Question {
        seat: None,
        title: "A draw?".into(),
        text: "You can offer one on your turn. If the computer accepts, the game ends at once."
            .into(),
        answers: vec![
            Intent::cancel_button().widen(),
            offer.enabled(play.turn.choosing().is_some()),
        ],
    }
}

fn study(play: &Play) -> Question<Command> {
    let shows = if play.game().holds_secrets() { "shows every secret, and " } else { "" };
    Question {
        seat: None,
        title: "Study a copy of this game?".into(),
        text: format!(
            "The copy {shows}takes side lines, comments and arrows. The game stays in the library as it is."
        ),
        answers: vec![
            Intent::cancel_button().widen(),
            Control::new("Study a copy", Command::Study).icon(Icon::Note).primary(),
        ],
    }
}

fn resignation(play: &Play) -> Question<Command> {
    let session = play.session();
    let mut people = session.people();
    // One of a team gives up for both.
    people.dedup_by(|second, first| session.are_partners(*first, *second));
    let answer = |seat| {
        let label = if session.is_in_team(seat) {
            "The players give up".into()
        } else {
            format!("{} resigns", session.name(seat))
        };
        Control::new(label, Intent::play(Concession::Resign(seat))).icon(Icon::Flag).danger()
    };
    let answers = [Intent::cancel_button()].into_iter().chain(people.into_iter().map(answer));
    Question {
        seat: play.turn.mover(),
        title: "End this game?".into(),
        text: "It ends at once, as a loss.".into(),
        answers: answers.collect(),
    }
    .widen()
}
