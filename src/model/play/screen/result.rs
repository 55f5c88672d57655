use super::{Source, commands};
use crate::model::control::{Control, Icon};
use crate::model::play::Command;
use crate::model::presenter::Intent;
use crate::model::verdict;

/// The card that ends a game. It leaves the board in view.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultCard {
    pub headline: String,
    pub cause: String,
    pub revelations: Vec<String>,
    pub controls: Vec<Control<Command>>,
}

impl ResultCard {
    pub(super) fn of(Source { play, moment, .. }: &Source) -> Option<Self> {
        if play.is_reviewing() || play.is_narrated() {
            return None;
        }
        let headline = verdict::headline(play.session())?;
        let epilogue = play.presenter().epilogue(moment);
        let rematch = Control::new(play.presenter().about().rematch, Intent::Rematch(&[]).into());
        let mut controls = vec![rematch.icon(Icon::Again).primary()];
        controls.extend(commands(&epilogue.controls));
        controls.push(Control::new("Replay", Command::Review(0)).icon(Icon::Play));
        controls.push(Control::new("Share", Command::OpenShare).icon(Icon::Share));
        let cause = verdict::cause(play.session())?;
        Some(Self { headline, cause, revelations: epilogue.revelations, controls })
    }
}
