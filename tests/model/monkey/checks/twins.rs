//! A second world, which differs only in a secret and takes the same steps. The two must look and
//! act alike until the rules, or the players themselves, give the difference away.

use std::fmt::Debug;

use oddboard::catalog::{self, Action};
use oddboard::chess::{self, Color};
use oddboard::kingdom::{Kingdom, Power};
use oddboard::model::games::GameKind;
use oddboard::model::play::screen::Screen;
use oddboard::model::play::{Command, Effect, HostCommand, Recovery};
use oddboard::model::presenter::{Declared, Draft, Intent};
use oddboard::model::scene::Gesture;
use oddboard::referee::Referee;
use oddboard::store::Save;
use oddboard::{Actor, Seat, Viewer};

use super::{Verdict, ensure};
use crate::harness::Tab;
use crate::monkey::Sabotage;
use crate::monkey::step::{Deed, Step};
use crate::monkey::world::{Observation, World};

pub struct Twin {
    world: World,
    /// The players whose own secrets have differed.
    keepers: Vec<Color>,
    /// Whether the coming step may try an action that the rules judge differently in the two.
    may_test_secret: bool,
    has_parted: bool,
}

impl Twin {
    pub fn new(world: World) -> Self {
        Self { world, keepers: Vec::new(), may_test_secret: false, has_parted: false }
    }

    pub fn has_parted(&self) -> bool {
        self.has_parted
    }

    /// Before either world takes `step`.
    pub fn foresee(&mut self, step: &Step, tab: &Tab, before: &Observation) {
        let games = [tab.game(), self.world.tabs[step.tab].game()];
        self.may_test_secret = action_tried(&step.deed, games[0], &before.screen)
            .is_some_and(|action| differ(games, |game| catalog::judge(game, action)));
        self.has_parted = match step.deed {
            Deed::Command(Command::Intent(Intent::Declare(Draft::Declared(declared)))) => {
                differ(games, |game| cards_declared(game, declared))
            }
            _ => false,
        };
    }

    /// Takes the step that `tab` has taken, and compares.
    pub fn follow(
        &mut self,
        step: &Step,
        tab: &Tab,
        seen: &Observation,
        sabotage: Sabotage,
    ) -> Verdict {
        let mut twin_seen = self.world.take(step);
        let twin_tab = &self.world.tabs[step.tab];
        sabotage(twin_tab, &mut twin_seen);

        let games = [tab.game(), twin_tab.game()];
        for color in Color::ALL {
            let own_facts =
                |game: &Referee| game.facts(game.plies(), Viewer::Seat(Seat::of(color)));
            if !self.keepers.contains(&color) && differ(games, own_facts) {
                self.keepers.push(color);
            }
        }
        let is_refused = |seen: &Observation| {
            seen.screen.field.banner.as_ref().is_some_and(|banner| banner.is_refusal)
        };
        self.has_parted |= self.may_test_secret && (is_refused(seen) || is_refused(&twin_seen))
            || is_announced(games)
            || self.is_keeper_alone(tab);
        if self.has_parted {
            return Ok(());
        }
        self.keep_overlays_private(&seen.screen, &mut twin_seen.screen);
        compare("screens", &seen.screen, &twin_seen.screen)?;
        compare("effects", &self.censor(step, seen, tab), &self.censor(step, &twin_seen, twin_tab))
    }

    /// Someone who plays alone is shown their own secrets.
    fn is_keeper_alone(&self, tab: &Tab) -> bool {
        matches!(tab.play().session().people()[..], [person] if self.is_keeper(person))
    }

    fn is_keeper(&self, seat: Seat) -> bool {
        seat.color().is_some_and(|color| self.keepers.contains(&color))
    }

    /// Makes what is inside a keeper's open overlay the same.
    fn keep_overlays_private(&self, screen: &Screen, twin: &mut Screen) {
        for (strip, twin) in [(&screen.near, &mut twin.near), (&screen.far, &mut twin.far)] {
            if self.is_keeper(strip.seat)
                && let Some(overlay) = strip.corner.as_ref().and_then(|it| it.overlay.as_ref())
                && let Some(twin) = twin.corner.as_mut().and_then(|it| it.overlay.as_mut())
            {
                twin.content.clone_from(&overlay.content);
                twin.hint.clone_from(&overlay.hint);
            }
        }
    }

    /// The effects, without the payloads that rightly hold secrets.
    fn censor(&self, step: &Step, seen: &Observation, tab: &Tab) -> Vec<Effect> {
        // A tab that has just caught up may have begun to think for another seat before that.
        let mover = tab.game().actor().and_then(Actor::seat).filter(|_| !seen.has_caught_up);
        let thinker = match step.deed {
            Deed::Command(Command::OfferDraw) => {
                mover.and_then(|it| tab.play().session().opponent(it))
            }
            _ => mover,
        };
        let mut effects = seen.effects.clone();
        for effect in &mut effects {
            match effect {
                Effect::Save(save) => *save = Save::default(),
                Effect::OpenTab(url) => url.clear(),
                Effect::NoteRecovery(Recovery::Unstored { record, address }) => {
                    record.clear();
                    *address = None;
                }
                Effect::Think(_, thought) if thinker.is_none_or(|seat| self.is_keeper(seat)) => {
                    thought.briefing.clear();
                }
                _ => {}
            }
        }
        effects
    }
}

fn differ<T: PartialEq>([first, second]: [&Referee; 2], ask: impl Fn(&Referee) -> T) -> bool {
    ask(first) != ask(second)
}

/// Whether the rules have told the table of the difference. One game being ahead is no excuse.
fn is_announced(games: [&Referee; 2]) -> bool {
    let ply = games[0].plies().min(games[1].plies());
    let announcements = |game: &Referee| {
        let latest = ply.checked_sub(1).and_then(|index| game.step(index, Viewer::Table));
        (latest, game.announced_check(ply), game.facts(ply, Viewer::Table))
    };
    games.iter().any(|game| game.result().is_some()) || differ(games, announcements)
}

fn action_tried(deed: &Deed, game: &Referee, screen: &Screen) -> Option<Action> {
    match deed {
        Deed::Answer(_, action) => *action,
        Deed::Host(HostCommand::Play(text)) | Deed::Command(Command::Typed(text)) => {
            catalog::interpret(game, text).ok().map(|action| catalog::complete(game, action))
        }
        Deed::Command(Command::Intent(Intent::Play(action) | Intent::Propose(action))) => {
            Some(*action)
        }
        Deed::Command(Command::Intent(Intent::Move(mv))) => Some(catalog::of_move(game, *mv)),
        Deed::Command(Command::Gesture(Gesture::Tap(to) | Gesture::Drop(to))) => {
            let sprites = &screen.field.board.scene.sprites;
            let from = sprites.iter().find(|sprite| sprite.name == "selected")?.square;
            Some(catalog::of_move(game, chess::step(from, *to)))
        }
        _ => None,
    }
}

/// The mover's cards of the kind that a declaration shows to the table.
fn cards_declared(game: &Referee, declared: Declared) -> Option<impl PartialEq + use<>> {
    let seat = game.actor()?.seat().filter(|_| GameKind::of(game) == GameKind::Kingdom)?;
    let power = match declared {
        Declared::Raise(..) => Power::Money,
        Declared::Ace => Power::Ace,
        Declared::Club => Power::Club,
        Declared::Heart => Power::Heart,
        Declared::Spade => Power::Spade,
    };
    let view = game.view::<Kingdom>(game.plies(), seat);
    Some([view.hand, view.fresh].map(|cards| cards.with_power(power)))
}

/// A screen is long, so only the lines around the first difference are reported.
fn compare<T: PartialEq + Debug>(what: &str, first: &T, second: &T) -> Verdict {
    let excerpts = || {
        let texts = [first, second].map(|it| format!("{it:#?}"));
        let same = texts[0].lines().zip(texts[1].lines()).take_while(|(a, b)| a == b).count();
        let excerpt = |text: String| {
            text.lines().skip(same.saturating_sub(4)).take(9).collect::<Vec<_>>().join("\n")
        };
        texts.map(excerpt).join("\nagainst\n")
    };
    ensure!(first == second, "the {what} differ:\n{}", excerpts());
    Ok(())
}
