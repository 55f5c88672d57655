//! Who plays, and with which options.

use oddboard::model::control::{Icon, Style};
use oddboard::model::games::GameKind;
use oddboard::model::settings::{Change, Settings};
use oddboard::model::setup::{Player, Setup, TIME_CONTROLS, time_control_in_words};
use oddboard::model::words::sentence;
use oddboard::referee::Seat;
use oddboard::store::TimeControl;
use yew::prelude::*;

use super::frame::Page;
use super::options::OptionFields;
use crate::browser;
use crate::ui::{
    Button, Folded, LinkButton, Menu, Preferences, Prose, SeatingChoice, TextField, player_choice,
    use_preferences,
};

const COMPUTER: &str =
    "Easy, Medium and Hard are the computer. It sees only what a person in its seat would.";
const FRIEND: &str = "You get a link to send. There is no account, and no clock.";

fn show(setup: &UseStateHandle<Setup>, changed: Setup) {
    browser::relabel(&changed.address());
    setup.set(changed);
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: GameKind,
}

#[component]
pub fn SetupPage(&Props { kind }: &Props) -> Html {
    let Preferences { settings, change } = use_preferences();
    let setup = use_state(|| Setup::read(kind, &browser::address()));
    let fault = use_state(|| None);
    let on_change = use_callback(setup.clone(), |changes, setup| {
        let mut changed = Setup::clone(setup);
        changed.change(changes);
        show(setup, changed);
    });
    let start = {
        let (setup, settings, fault) = (setup.clone(), settings.clone(), fault.setter());
        move |_| match (setup.start(&settings, &mut browser::rng()), setup.address_apart()) {
            (Ok(_), Some(address)) => browser::go_to(&address),
            (Ok(session), None) => browser::begin(&session),
            (Err(error), _) => fault.set(Some(sentence(&error.to_string()))),
        }
    };
    let seat_player = |seat| {
        let (setup, change) = (setup.clone(), change.clone());
        Callback::from(move |player| {
            let mut changed = Setup::clone(&setup);
            changed.seat(seat, player);
            show(&setup, changed);
            if let Player::Here(level) = player {
                change.emit(Change::Player(seat, level));
            }
        })
    };
    let (seats, id) = (setup.seats(), kind.id());
    html! {
        <Page title={kind.about().name} kind={Some(kind)}>
            <div class="columns">
                <div class="form sheet">
                    <div class="form players">
                        for &seat in seats {
                            { player_choice(seat, setup.player(seat, &settings), seat != Seat::Hell, seat_player(seat)) }
                        }
                    </div>
                    <p class="aside">{ if setup.own_seat().is_some() { FRIEND } else { COMPUTER } }</p>
                    <div class="contents"><OptionFields fields={browser::with_library(|it| setup.fields(it))} on_change={&on_change} /></div>
                    if let Some(seat) = setup.own_seat() {
                        { name_field("Your name, if you like".into(), seat, &settings, &change) }
                    } else {
                        <Extras {seats} />
                    }
                    <OptionFields fields={setup.tabletop()} {on_change} />
                    <p class="warning">{ (*fault).clone() }</p>
                    <div class="start">
                        <Button label="Start" icon={Icon::Play} style={Style::Primary} onclick={start} />
                    </div>
                </div>
                <section class="prose sheet">
                    <h2>{ "In brief" }</h2>
                    <Prose blocks={setup.rulebook().summary} />
                    <div class="buttons">
                        <LinkButton label="Learn by playing" href={format!("#learn={id}")} />
                        <LinkButton label="All the rules" href={setup.rulebook().address("rules").to_string()} />
                        <LinkButton label="Set up a position" href={setup.rulebook().address("edit").to_string()} />
                        if let Some(address) = setup.workshop() {
                            <LinkButton label="Test this rule set" href={address.to_string()} />
                        }
                    </div>
                </section>
            </div>
        </Page>
    }
}

fn name_field(label: String, seat: Seat, settings: &Settings, change: &Callback<Change>) -> Html {
    let on_edit = change.reform(move |name| Change::Name(seat, name));
    html! { <TextField {label} value={settings.name(seat).to_string()} {on_edit} /> }
}

#[derive(Properties, PartialEq)]
struct ExtrasProps {
    seats: &'static [Seat],
}

#[component]
fn Extras(ExtrasProps { seats }: &ExtrasProps) -> Html {
    let Preferences { settings, change } = use_preferences();
    let control = settings.time_control();
    let clock_note = control.map(|control| format!(" (clock {control})")).unwrap_or_default();
    let clocks = TIME_CONTROLS.map(|control| (control.to_string(), time_control_in_words(control)));
    let people = seats.iter().copied().filter(|&seat| settings.lineup().computer(seat).is_none());
    html! {
        <Folded summary={format!("Names, clock and seating{clock_note}")}>
            for seat in people {
                { name_field(format!("{}'s name", seat.name()), seat, &settings, &change) }
            }
            <Menu
                label="Clock"
                options={Vec::from_iter([(String::new(), "None".into())].into_iter().chain(clocks))}
                current={control.map(|control| control.to_string()).unwrap_or_default()}
                on_choose={change.reform(|id: String| Change::Clock(TimeControl::read(&id)))}
            />
            <SeatingChoice />
        </Folded>
    }
}
