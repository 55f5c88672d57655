//! Who acts next, what a kill still needs, and whether to give up.

use super::aids;
use super::plight::Plight;
use crate::hell::{Hell, Phase, PublicState};
use crate::model::control::{Control, Icon};
use crate::model::presenter::{Intent, Moment, TurnStep, Widget};
use crate::model::settings::Switch;
use crate::model::words::count;
use crate::referee::{Concession, Seat};

const TURNS_SHOWN: usize = 4;

fn coming_turns(public: &PublicState) -> Widget {
    let step = |seat| match seat {
        Seat::Hell => TurnStep::Adversary,
        player => TurnStep::Coming(player.name().into()),
    };
    Widget::Steps(public.coming_seats().take(TURNS_SHOWN).map(step).collect())
}

fn despair(moment: &Moment, public: &PublicState) -> Option<Widget> {
    let (why, label, title) = match Plight::of(public)? {
        Plight::Hopeless => ("This game can no longer be won.".into(), "End it", "Give up?"),
        Plight::WalledIn => {
            let why = format!("Nothing has been captured for {} moves.", public.quiet_moves);
            (why, "We are walled in", "Walled in?")
        }
    };
    let seat = Seat::of(public.position.turn);
    let resign = Intent::play(Concession::Resign(seat));
    let give_up = Control::new("Give up", resign).icon(Icon::Flag).danger();
    let ask = Intent::confirm(Some(seat), title, "The game ends here, and not as a win.", give_up);
    let may_ask = moment.is_live && public.phase == Phase::Players;
    let button = Control::new(label, ask).icon(Icon::Flag).enabled(may_ask);
    Some(Widget::Warning(why, button))
}

fn state(moment: &Moment, public: &PublicState) -> Widget {
    let whereabouts = match public.adversary {
        None => format!("{} left to dig.", count(public.stones.len() as usize, "stone")),
        Some(square) if moment.is_on(Switch::HellRoom) => {
            format!("Its room has {}.", count(public.room(square).len() as usize, "square"))
        }
        Some(_) => String::new(),
    };
    let more = match public.adversary {
        None if moment.is_on(Switch::HellForecast) => "Forecast shows each dig before you play it.",
        _ if public.is_digging => "It eats stones.",
        _ => "",
    };
    Widget::Aside(format!("{whereabouts} {more}").trim().into())
}

pub fn of(moment: &Moment) -> Vec<Widget> {
    if moment.result().is_some() {
        return Vec::new();
    }
    let public = moment.public::<Hell>();
    let is_awake = public.adversary.is_some();
    let widgets = [
        despair(moment, &public),
        is_awake.then(|| coming_turns(&public)),
        Some(state(moment, &public)),
        moment.settings.map(|settings| aids::toggles(settings, is_awake)),
    ];
    widgets.into_iter().flatten().collect()
}

pub fn checklist(moment: &Moment) -> Option<Widget> {
    let public = moment.public::<Hell>();
    let is_hunting = public.adversary.is_some() && moment.result().is_none();
    (is_hunting && moment.is_on(Switch::HellChecklist))
        .then(|| Widget::Checklist(public.kill_checklist()))
}
