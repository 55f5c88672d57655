use super::{Source, commands, story};
use crate::chess::{Color, Man, Role};
use crate::model::control::{Control, Icon, Style};
use crate::model::play::{Command, Play};
use crate::model::presenter::Intent;
use crate::model::progress::is_daily_lair;
use crate::model::scene::{Look, Paint};
use crate::model::verdict;
use crate::model::words::capitalised;
use crate::referee::{Ending, Seat, Winner};
use crate::search::Level;

/// The card that ends a game. It leaves the board in view.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultCard {
    /// From the back to the front.
    pub emblem: Vec<Look>,
    pub headline: String,
    pub cause: String,
    pub revelations: Vec<String>,
    pub story: Vec<String>,
    pub controls: Vec<Control<Command>>,
}

impl ResultCard {
    pub(super) fn of(Source { play, moment, .. }: &Source) -> Option<Self> {
        if play.is_reviewing() || play.is_narrated() {
            return None;
        }
        let headline = verdict::headline(play.session())?;
        let epilogue = play.presenter().epilogue(moment);
        let again = epilogue.rematch.unwrap_or(play.presenter().about().rematch);
        let rematch = Control::new(again, Intent::Rematch(&[]).into());
        let mut controls = vec![rematch.icon(Icon::Again)];
        controls.extend(
            next_level(play).map(|it| {
                Control::new(format!("Try {}", capitalised(it.id())), Command::StepUp(it))
            }),
        );
        controls.extend(commands(&epilogue.controls));
        controls.push(Control::new("Review", Command::OpenReview).icon(Icon::Chart));
        let start = play.sheet.numbering().start_of_play();
        controls.push(Control::new("Replay", Command::Review(start)).icon(Icon::Play));
        // A daily's link would give its lair away, so that is left to the menu.
        if is_daily_lair(play.session().seed) {
            controls.insert(
                0,
                Control::new("Share the result", Command::ShareResult).icon(Icon::Share),
            );
        } else {
            controls.push(Control::new("Share", Command::OpenShare).icon(Icon::Share));
        }
        controls[0].style = Style::Primary;
        if let Some(guide) = play.guide() {
            controls = guide.ways_on();
        }
        let cause = verdict::cause(play.session())?;
        Some(Self {
            emblem: emblem(play),
            headline,
            cause,
            revelations: epilogue.revelations,
            story: story::lines(play),
            controls,
        })
    }
}

fn emblem(play: &Play) -> Vec<Look> {
    let art = |id| Look::mark(id, Paint::OWN);
    let king = |color| Look::man(Man::new(color, Role::King));
    match play.game().result().and_then(|result| Some((result.winner?, result.ending))) {
        None => Vec::new(),
        Some((Winner::White, _)) => vec![art("rays"), king(Color::White)],
        Some((Winner::Black, _)) => vec![art("rays"), king(Color::Black)],
        Some((Winner::Players, Ending::Trapped)) => vec![art("adversary"), art("cage")],
        Some((Winner::Players, _)) => vec![art("rays"), art("skull")],
        Some((Winner::Hell, _)) => vec![art("flames"), art("adversary")],
    }
}

/// The level above the computer that a person has just beaten.
fn next_level(play: &Play) -> Option<Level> {
    let (winner, loser) = match play.game().result()?.winner? {
        Winner::White => (Seat::White, Seat::Black),
        Winner::Black => (Seat::Black, Seat::White),
        Winner::Players | Winner::Hell => return None,
    };
    match (play.session().computer(winner), play.session().computer(loser)?) {
        (None, Level::Easy) => Some(Level::Medium),
        (None, Level::Medium) => Some(Level::Hard),
        _ => None,
    }
}
