//! The workshop's page, as plain data.

use super::card::stop_in_words;
use super::plan::{MOST_GAMES, read_seed};
use super::rule_set::LONGEST_NAME;
use super::{Card, Conditions, Dialog, Figure, Halt, Input, RuleSet, Setting, Team, Workshop};
use crate::model::control::{Control, Icon};
use crate::model::presenter::OptionField;
use crate::model::words::{count, quoted};
use crate::store::Address;

#[derive(Clone, Debug, PartialEq)]
pub struct WorkshopScreen {
    /// The set-up page, with the first setting.
    pub way_back: Address,
    pub played: usize,
    pub planned: usize,
    /// Stops the test, or goes on with it.
    pub switch: Control<Input>,
    pub failure: Option<&'static str>,
    pub team: Team,
    pub seed: String,
    pub seed_fault: Option<String>,
    pub cards: Vec<Card>,
    pub comparison: Option<Comparison>,
    /// One that cannot be read has no setting.
    pub rule_sets: Vec<(String, Option<Setting>)>,
    pub notice: String,
    pub may_undo: bool,
    pub dialog: Option<DialogScreen>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub conclusion: String,
    pub titles: [String; 2],
    /// The options that differ, then the figures.
    pub rows: Vec<(&'static str, [String; 2])>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogScreen {
    Rules {
        column: usize,
        fields: Vec<OptionField>,
    },
    Games {
        column: usize,
        tiles: Vec<GameTile>,
    },
    /// With their names.
    Compare(Vec<(String, Setting)>),
    Name {
        title: &'static str,
        typed: String,
        refusal: Option<String>,
    },
    Share(RuleSet),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameTile {
    pub number: usize,
    /// `None` if it is unfinished.
    pub is_won: Option<bool>,
    pub label: String,
}

fn conclusion(pair: [&Card; 2]) -> String {
    let [first, second] = pair.map(|card| card.figures[0].share);
    if pair[0].setting == pair[1].setting {
        "These are the same rules. Change one to see what that does.".into()
    } else if first.low > second.high || second.low > first.high {
        let [harder, easier] = if first.high < second.low { pair } else { [pair[1], pair[0]] };
        format!("{} is harder to win than {}.", harder.title, easier.title)
    } else {
        "The games so far do not show that either is harder.".into()
    }
}

fn comparison(cards: &[Card]) -> Option<Comparison> {
    let [first, second] = cards else { return None };
    let pair = [first, second];
    let options = first.setting.in_full().into_iter().zip(second.setting.in_full());
    let differences = options.filter(|(a, b)| a != b).map(|((label, a), (_, b))| (label, [a, b]));
    let cell = |card: &Card, Figure { share, .. }: Figure| match card.games {
        0 => String::new(),
        _ => format!("{} ({})", share.percentage(), share.interval()),
    };
    let figures = first.figures.into_iter().zip(second.figures);
    let figures = figures.map(|(a, b)| (a.label, [cell(first, a), cell(second, b)]));
    let length = ("Typical length", pair.map(|card| card.length.clone().unwrap_or_default()));
    Some(Comparison {
        conclusion: conclusion(pair),
        titles: pair.map(|card| card.title.clone()),
        rows: differences.chain(figures).chain([length]).collect(),
    })
}

impl Workshop {
    pub fn screen(&self) -> WorkshopScreen {
        let cards = self.cards();
        let failure = "The computer could not play in the background, so the test has stopped.";
        let seed_fault = self.mistyped_seed.as_deref().and_then(|it| read_seed(it).err());
        WorkshopScreen {
            way_back: self.plan.settings[0].address("setup"),
            played: cards.iter().map(|card| card.games).sum(),
            planned: cards.len() * self.plan.games as usize,
            switch: self.switch(),
            failure: (self.halt == Some(Halt::WorkerFailed)).then_some(failure),
            team: self.plan.team,
            seed: self.mistyped_seed.clone().unwrap_or_else(|| self.plan.seed.to_string()),
            seed_fault: seed_fault.map(|it| it.to_string()),
            comparison: comparison(&cards),
            cards,
            rule_sets: self.rule_sets.clone(),
            notice: self.notice.clone(),
            may_undo: self.deleted.is_some(),
            dialog: self.dialog.as_ref().and_then(|it| self.dialog_screen(it)),
        }
    }

    fn cards(&self) -> Vec<Card> {
        let unnamed = match self.plan.settings.len() {
            1 => &["This rule set"][..],
            _ => &["Rule set A", "Rule set B"],
        };
        let card = |(conditions, unnamed): (&Conditions, &&str)| {
            let title = self.name_of(&conditions.setting).unwrap_or_else(|| unnamed.to_string());
            Card::new(title, conditions, self.games(conditions))
        };
        self.plan.conditions().iter().zip(unnamed).map(card).collect()
    }

    fn switch(&self) -> Control<Input> {
        match (self.next_fixture(), self.halt) {
            (Some(_), None) => Control::new("Stop", Input::Stop).icon(Icon::Pause),
            (Some(_), Some(_)) => Control::new("Go on", Input::GoOn).icon(Icon::Play),
            (None, _) => Control::new("More games", Input::GoOn)
                .icon(Icon::Again)
                .enabled(self.plan.games < MOST_GAMES),
        }
    }

    fn dialog_screen(&self, dialog: &Dialog) -> Option<DialogScreen> {
        let naming = |title| DialogScreen::Name {
            title,
            typed: self.typed_name.clone(),
            refusal: self.refusal.as_ref().map(ToString::to_string),
        };
        Some(match *dialog {
            Dialog::Rules { column } => {
                DialogScreen::Rules { column, fields: self.plan.settings.get(column)?.fields() }
            }
            Dialog::Games { column } => DialogScreen::Games { column, tiles: self.tiles(column)? },
            Dialog::Compare => DialogScreen::Compare(self.rivals()),
            Dialog::Save(_) => naming("Save the rule set"),
            Dialog::Rename(_) => naming("Rename"),
            Dialog::Share(ref set) => DialogScreen::Share(set.clone()),
        })
    }

    fn tiles(&self, column: usize) -> Option<Vec<GameTile>> {
        let results = self.games(self.plan.conditions().get(column)?).iter().map(|it| it.result);
        let tiles = (1..).zip(results).map(|(number, result)| {
            let (stop, length) = (stop_in_words(result.stop), count(result.turns as usize, "move"));
            let label = format!("Game {number}: {stop}, after {length}");
            GameTile { number, is_won: result.a_won, label }
        });
        Some(tiles.collect())
    }

    /// What the first setting may be compared with.
    fn rivals(&self) -> Vec<(String, Setting)> {
        let copy = ("A copy to change".to_string(), self.plan.settings[0].clone());
        let own = self.rule_sets.iter();
        let own = own.filter_map(|(name, it)| Some((quoted(name, LONGEST_NAME), it.clone()?)));
        let presets = Setting::presets().map(|(name, setting)| (name.into(), setting));
        let others = own.chain(presets).filter(|(_, it)| *it != self.plan.settings[0]);
        [copy].into_iter().chain(others).collect()
    }
}
