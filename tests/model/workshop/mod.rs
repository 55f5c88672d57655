//! Hell's workshop, with its worker's games played on the spot.

mod monkey;
mod rule_sets;
mod trials;

use oddboard::model::library::Library;
use oddboard::model::workshop::{Card, Dialog, DialogScreen, Input, Workshop, WorkshopScreen};
use oddboard::store::Address;

use crate::harness::Browser;
use crate::memory_storage::MemoryStorage;

struct Bench {
    workshop: Workshop,
    library: Library<MemoryStorage>,
}

impl Bench {
    fn open(keys: &str) -> Self {
        Self::in_browser(&Browser::default(), keys)
    }

    fn in_browser(browser: &Browser, keys: &str) -> Self {
        let (address, library) = (format!("#workshop=hell{keys}"), browser.library());
        Self { workshop: Workshop::open(&Address::received(&address), &library).unwrap(), library }
    }

    fn send(&mut self, input: Input) {
        self.workshop.update(input, &mut self.library);
    }

    /// Says whether a game was wanted.
    fn play_one(&mut self) -> bool {
        let fixture = self.workshop.fixture();
        fixture.inspect(|it| self.workshop.take_game(it, it.play())).is_some()
    }

    fn finish(mut self) -> Self {
        while self.play_one() {}
        self
    }

    fn screen(&self) -> WorkshopScreen {
        self.workshop.screen()
    }

    fn card(&self) -> Card {
        self.screen().cards.remove(0)
    }

    fn names(&self) -> Vec<String> {
        self.screen().rule_sets.into_iter().map(|(name, _)| name).collect()
    }

    /// Gives the refusal, if there is one.
    fn name(&mut self, dialog: Dialog, name: &str) -> Option<String> {
        for input in [Input::Open(dialog), Input::TypeName(name.into()), Input::SubmitName] {
            self.send(input);
        }
        let DialogScreen::Name { refusal, .. } = self.screen().dialog? else { unreachable!() };
        refusal
    }

    fn save(&mut self, name: &str) -> Option<String> {
        self.name(Dialog::Save(self.card().setting), name)
    }
}
