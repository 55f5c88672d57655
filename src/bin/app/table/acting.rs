//! From a person's choice to an action of the game.

use gloo_timers::callback::Timeout;
use oddboard::chess::notation::read_coordinates;
use oddboard::chess::{Color, Man, Move, PROMOTIONS, Rank, role_name};

use super::{Dialog, Message, Table};
use crate::board::{Choice, Gesture, Look, choose};
use crate::computer;
use crate::presenter::{Control, Intent};
use crate::ui::{Button, sentence};

const SUSPENSE_MS: u32 = 1500;

impl Table {
    pub(super) fn gesture(&mut self, gesture: Gesture) {
        if !self.is_live() {
            return;
        }
        self.pending.overlay.shut();
        (self.news.notice, self.news.banner) = (None, None);
        let scene = self.presenter().scene(&self.moment());
        let is_drop = matches!(gesture, Gesture::Drop(_));
        match choose(&scene, self.pending.selected.take(), gesture) {
            Choice::Select(square) => self.pending.selected = square,
            Choice::Point(square) => self.obey(self.presenter().point(&self.moment(), square)),
            Choice::Move(mv) => self.propose(&mv.to_string()),
            Choice::Either(mv) => self.ask_capture_or_pick_up(mv),
            Choice::Stray(mv) => self.stray(mv, is_drop),
        }
        if is_drop {
            self.news.skip_first_slide();
        }
    }

    /// A move that the board did not offer is refused with its reason. One that the rules might
    /// allow is made only by a drag, which is no slip.
    fn stray(&mut self, mv: Move, is_drop: bool) {
        let token = mv.to_string();
        if !self.is_candidate(&token) {
            if let Err(error) = self.session.game.clone().play(&token) {
                self.notify(&sentence(&error.cause()), is_drop);
            }
        } else if is_drop {
            self.propose(&token);
        }
    }

    fn is_candidate(&self, prefix: &str) -> bool {
        oddboard::catalog::candidates(self.game())
            .iter()
            .map(ToString::to_string)
            .any(|token| token.starts_with(prefix))
    }

    pub(super) fn typed(&mut self, text: &str) {
        match oddboard::catalog::interpret(self.game(), text).map(|it| it.to_string()) {
            _ if !self.is_live() => self.refuse("It is not your turn."),
            Ok(token) => self.propose(&token),
            // The others may be looking again by now.
            Err(_) if self.stage().is_secret => self.refuse("That was not understood."),
            Err(error) => self.refuse(&error.cause()),
        }
    }

    fn propose(&mut self, token: &str) {
        let promotes = |mv: &Move| {
            let queening = Move { promotion: PROMOTIONS.first().copied(), ..*mv };
            self.presenter().scene(&self.moment()).moves.contains(&queening)
                || self.is_candidate(&queening.to_string())
        };
        match read_coordinates(token).filter(|mv| mv.promotion.is_none()).filter(promotes) {
            Some(mv) => self.ask_promotion(mv),
            None => self.obey(self.presenter().propose(&self.moment(), token)),
        }
    }

    fn ask_promotion(&mut self, mv: Move) {
        let color = if mv.to.rank() == Rank::Eighth { Color::White } else { Color::Black };
        let answer = |role| {
            let token = Move { promotion: Some(role), ..mv }.to_string();
            let name = sentence(role_name(role));
            Button::of_man(name.trim_end_matches('.'), Look::man(Man::new(color, role)))
                .means(Intent::Propose(token))
        };
        self.obey(Intent::ask(self.mover(), "Promote to", "", PROMOTIONS.map(answer).into()));
    }

    fn ask_capture_or_pick_up(&mut self, mv: Move) {
        let answers: Vec<Control> = vec![
            Button::new("Pick it up", "").means(Intent::Select(mv.to)),
            Button::new("Capture it", "").primary().means(Intent::Propose(mv.to_string())),
        ];
        let title = format!("Capture the man on {}?", mv.to);
        self.obey(Intent::ask(
            self.mover(),
            &title,
            "You could also pick it up, to move it yourself.",
            answers,
        ));
    }

    pub(super) fn cancel(&mut self) {
        self.open(None);
        self.pending.draft = None;
    }

    pub(super) fn obey(&mut self, intent: Intent) {
        self.dialog = None;
        match intent {
            Intent::Cancel => self.cancel(),
            Intent::Play(token) => _ = self.attempt(&token),
            Intent::Gamble { token, words } => {
                self.cancel();
                self.sound("suspense");
                self.news.speak(&words);
                let send = self.send.clone();
                let reveal = move || send.emit(Message::Intent(Intent::Play(token)));
                self.pending.suspense = Some(words);
                self.run_clock();
                self.pending.timer = Some(Timeout::new(SUSPENSE_MS, reveal));
            }
            Intent::FinishSetUp => self.finish_set_up(),
            Intent::Draft(draft) => {
                (self.pending.draft, self.pending.selected) = (Some(draft), None)
            }
            Intent::Declare(draft) => {
                self.open(None);
                self.pending.draft = Some(draft);
                let stage = self.stage();
                self.news.speak(&format!("{}. {}", stage.prompt, stage.help));
            }
            Intent::Select(square) => self.pending.selected = Some(square),
            Intent::Propose(token) => self.propose(&token),
            Intent::Ask(question) => self.open(Some(Dialog::Question(question))),
            Intent::Refuse(cause) => self.refuse(&cause),
            Intent::TakeBack(plies) => self.take_back(plies),
            Intent::Rematch(changes) => self.rematch(changes),
            Intent::Decide(decide) => self.obey(decide(&self.moment())),
            Intent::ShareFrom(ply, note) => {
                self.open(Some(Dialog::Share(self.session.branch(ply).into(), Some(note))))
            }
        }
    }

    /// Plays a person's action, or shows why not.
    pub(super) fn attempt(&mut self, token: &str) -> Result<(), String> {
        self.pending.suspense = None;
        self.run_clock();
        let played = match self.coach.and_then(|coach| coach.beat()) {
            Some(beat) if !beat.accepts(token) => {
                Err("not this time: follow the lesson's words".into())
            }
            _ => self.commit(token, true),
        };
        if let Err(cause) = &played {
            self.cancel();
            self.refuse(cause);
        }
        played
    }

    fn finish_set_up(&mut self) {
        while self.mover().is_some() || self.coach.is_none() {
            let is_set_up = self.session.turn_holder(self.game().plies()).is_some();
            let token = if is_set_up { None } else { computer::choose_at_once(self.game()) };
            if token.is_none_or(|token| self.attempt(&token).is_err()) {
                break;
            }
        }
    }

    pub(super) fn refuse(&mut self, cause: &str) {
        self.notify(&sentence(cause), true);
    }
}
