//! The panel beside the board: what just happened, the game's own part, and the moves.

use oddboard::referee::{Event, Step, Tone, Topic};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::presenter::{Moment, Stage};
use crate::settings;
use crate::table::{Message, Table};
use crate::ui::{group, text};

fn die(event: &Event) -> Option<Html> {
    let Event::Rolled { sides, face } = *event else { return None };
    let class = if sides == 8 { "die eight" } else { "die" };
    Some(group(
        "b",
        class,
        vec![text("span", "unseen", &format!("d{sides}: ")), face.to_string().into()],
    ))
}

/// The remarks that add to what the board shows. The last move is put in plain words if it has no others.
fn report(recent: &[Step]) -> Html {
    let is_move =
        |step: &Step| step.events.iter().any(|event| matches!(event, Event::Moved { .. }));
    let main = recent.iter().rposition(is_move).unwrap_or(recent.len().saturating_sub(1));
    let words_of = |(index, step): (usize, &Step)| {
        let is_ordinary = step
            .remarks()
            .all(|(topic, _)| topic.tone == Tone::Plain || topic.id == Topic::CHECK.id);
        let is_spelt_out = index == main && is_ordinary && !step.label.is_empty();
        step.words(if is_spelt_out { Tone::Plain } else { Tone::Notable })
    };
    let words = recent.iter().enumerate().map(words_of).collect::<Vec<_>>().join(" ");
    let mut parts: Vec<_> = recent.iter().flat_map(|step| &step.events).filter_map(die).collect();
    parts.push(text("span", "", words.trim()));
    group("p", "report", parts)
}

impl Table {
    pub(super) fn panel(&self, moment: &Moment, stage: &Stage, recent: &[Step]) -> Html {
        let third = self.game().seats().iter().find(|seat| seat.color().is_none());
        let is_helping = moment.is_live && self.coach.is_none() && !self.has_curtain(stage);
        // The panel belongs to nobody's edge, so it says whom it is talking to.
        let help = self.mover().filter(|_| is_helping && !stage.help.is_empty()).map(|seat| {
            match self.has_company() {
                true => format!("{}: {}", self.session.name(seat), stage.help),
                false => stage.help.clone(),
            }
        });
        let status = vec![
            text("p", "warning", self.fault.map_or("", |fault| fault.advice())),
            text("p", "notice", self.news.notice.as_deref().unwrap_or_default()),
            text("p", "help", &help.unwrap_or_default()),
            report(recent),
            text("p", "tip", self.news.tip.unwrap_or_default()),
        ];
        let parts = vec![
            self.coach.map(|coach| coach.view()).unwrap_or_default(),
            third.map(|&seat| self.strip(seat, moment, stage)).unwrap_or_default(),
            self.typing_box(stage),
            self.annotations(),
            group("div", "status", status),
            group("div", "particulars", self.presenter().panel(moment)),
            self.replay_tools(),
        ];
        let notes = html! { <section class="notes" aria-label="The game so far" tabindex="0">{ parts }</section> };
        group("div", "panel", vec![notes, self.move_list()])
    }

    fn typing_box(&self, stage: &Stage) -> Html {
        if !self.settings.is_on(settings::TYPING) || self.is_over() {
            return Html::default();
        }
        let send = self.send.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if let Some(field) =
                event.target_dyn_into::<HtmlInputElement>().filter(|_| event.key() == "Enter")
            {
                event.prevent_default();
                let typed = field.value();
                field.set_value("");
                send.emit(Message::Typed(typed));
            }
        };
        let kind = if stage.is_secret { "password" } else { "text" };
        html! {
            <input class="typing" type={kind} aria-label="Type a move" placeholder="Type a move, then Enter"
                autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="160" {onkeydown} />
        }
    }
}
