//! The table's side of the page API.

use oddboard::referee::{Tone, Viewer};

use super::Table;
use crate::host::{Command, GameResult, Request, TableEvent, TableView};
use crate::session::Session;

impl Table {
    pub(super) fn serve(&mut self, request: Request) {
        let done = match &request.command {
            Ok(Command::View) => Ok(()),
            Ok(Command::Load(record)) => {
                Session::import(record).map(|session| self.replace(session))
            }
            Ok(Command::Play(action)) => self.play_for_host(action),
            Err(cause) => Err(cause.clone()),
        };
        request.reply(done.map(|()| TableView::of(self.game())));
    }

    fn play_for_host(&mut self, action: &str) -> Result<(), String> {
        let token = oddboard::catalog::interpret(self.game(), action)
            .map(|it| it.to_string())
            .map_err(|error| error.cause())?;
        if self.mover().is_none() || self.pending.suspense.is_some() {
            return Err("it is not a person's turn".into());
        }
        // The players see a refusal, so a host cannot test secrets behind their backs.
        self.attempt(&token)
    }

    pub(super) fn tell_host_of_action(&self, index: usize) {
        let (Some(host), Some(step)) = (&self.host, self.game().step(index, Viewer::Table)) else {
            return;
        };
        let text = step.words(Tone::Plain);
        host.tell(
            "action",
            &TableEvent { ply: index as u32 + 1, actor: step.actor.id(), action: step.token, text },
        );
        if let Some(result) = GameResult::of(self.game()) {
            host.tell("result", &result);
        }
    }

    pub(super) fn tell_host_of_reset(&self) {
        if let Some(host) = &self.host {
            host.tell("reset", &TableView::of(self.game()));
        }
    }
}
