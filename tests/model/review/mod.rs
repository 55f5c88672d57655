//! The review page, with its worker's tasks done on the spot.

mod monkey;
mod retrying;
mod twins;

use oddboard::catalog;
use oddboard::model::control::Control;
use oddboard::model::play::Effect;
use oddboard::model::presenter::{Spending, Widget};
use oddboard::model::problem::Problem;
use oddboard::model::review::{Input, Kind, Overview, Quiz, Review, ReviewScreen, Side};
use oddboard::model::scene::Gesture;
use oddboard::referee::Referee;
use oddboard::store::Address;

use crate::harness::{Browser, Tab, address_of, among_us, hell, kingdom};

const NODES: u64 = 3_000;
/// White's third move, at ply 6, leaves the queen to be taken.
const HUNG_QUEEN: &str = "e4 e5 Qh5 Nf6 Nc3 Nxh5 resign:white";

struct Page {
    review: Review,
    game: Referee,
}

fn open(address: &str) -> Result<Review, Problem> {
    Review::open(&Address::read(address), &Browser::default().library())
}

fn controls(screen: &ReviewScreen) -> Vec<Control<Input>> {
    if let Some(question) = &screen.question {
        return question.answers.clone();
    }
    let mut all = screen.bar.clone();
    all.extend(screen.progress.iter().map(|it| it.control.clone()));
    match &screen.side {
        Side::Overview(it) => all.extend(it.note.lines.iter().flat_map(|row| row.steps.clone())),
        Side::Quiz(quiz) => {
            all.extend(quiz.controls.clone());
            for widget in &quiz.widgets {
                let Widget::Hand(hand) = widget else { continue };
                let (Spending::Browsing { raises: ways, .. }
                | Spending::Paying { controls: ways, .. }) = &hand.spending;
                let cards = hand.cards.iter().map(|it| &it.control);
                all.extend(cards.chain(ways).cloned().map(Control::widen));
            }
        }
    }
    all
}

impl Page {
    fn unanalysed(record: &str, keys: &str) -> Self {
        let review = open(&(address_of(record) + keys)).unwrap();
        Self { game: catalog::load(&review.record()).unwrap(), review }
    }

    fn of(record: &str, keys: &str) -> Self {
        let mut page = Self::unanalysed(record, keys);
        page.work(usize::MAX);
        page
    }

    fn work(&mut self, tasks: usize) {
        for _ in 0..tasks {
            let Some(task) = self.review.task() else { return };
            let finding = task.run(&self.game, NODES).unwrap_or_else(|| panic!("{task:?}"));
            self.review.update(Input::Found(Box::new(finding)));
        }
    }

    fn press(&mut self, label: &str) {
        let all = controls(&self.review.screen());
        let found = all.iter().filter(|it| it.label == label).find_map(|it| it.press.clone());
        self.review.update(found.unwrap_or_else(|| panic!("no {label} in {all:#?}")));
    }

    fn tap(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.review.update(Input::Gesture(Gesture::Tap(square.parse().unwrap())));
        }
    }

    fn square(&self, name: &str) -> String {
        self.review.screen().board.scene.spoken_name(name.parse().unwrap())
    }

    fn overview(&self) -> Overview {
        let Side::Overview(overview) = self.review.screen().side else { panic!("in a retry") };
        overview
    }

    fn quiz(&self) -> Quiz {
        let Side::Quiz(quiz) = self.review.screen().side else { panic!("not in a retry") };
        quiz
    }
}

#[test]
fn only_a_finished_game_is_offered_or_opened() {
    let running = among_us("e4 e5");
    for keys in ["", "&replay=1", "&study=1"] {
        assert!(!Tab::open_record(&running, keys).offers("Review"), "{keys}");
        let refusal = open(&format!("{}&review=1{keys}", address_of(&running))).err().unwrap();
        assert_eq!(refusal.to_string(), "Only a finished game can be reviewed.");
    }
    for (keys, ply) in [("", "9"), ("&replay=1&ply=4", "4")] {
        let browser = Browser::default();
        let mut you = browser.open(&(browser.store(&among_us(HUNG_QUEEN), "") + keys));
        you.press("Review");
        let goal = |effect: &_| if let Effect::GoTo(it) = effect { Some(it.clone()) } else { None };
        let address = you.effects.iter().find_map(goal).unwrap();
        assert_eq!(address.get("ply"), Some(ply));
        assert_eq!(Review::open(&address, &browser.library()).unwrap().address(), address);
    }
}

#[test]
fn a_blunder_is_drawn_explained_and_counted() {
    let mut page = Page::of(&among_us(HUNG_QUEEN), "&ply=6");
    let Overview { note, summaries, chart, .. } = page.overview();
    assert_eq!((note.title.as_str(), note.kind), ("3. Nc3", Some(Kind::Blunder)));
    let fault = &note.lines[0].words;
    assert!(fault.contains("Black can answer Nxh5, which takes the white queen"), "{fault}");
    assert!(fault.contains("White loses a queen"), "{fault}");
    assert!(note.lines[1].words.starts_with("Better was Q"));
    assert!(page.square("b1").contains("red arrow to c3"));
    assert!(page.square("h5").contains("green arrow"));
    assert_eq!((summaries[0].decisions, summaries[0].faults[2]), (3, (Kind::Blunder, 1)));
    assert_eq!((chart.chances.len(), chart.chances[9]), (10, 0));
    page.press("Nxh5");
    assert!(page.square("h5").starts_with("h5, black knight"));
    page.press("Back");
    page.press("Back");
    assert!(page.square("b1").contains("red arrow to c3"));
}

#[test]
fn a_guess_and_a_dig_are_told_as_luck() {
    for (record, ply, cause) in [
        (among_us("kick:b2 resign:black"), 2, "How the guess turned out"),
        (hell("lair:f3 e2f3 resign:black"), 1, "What lay under the stone"),
    ] {
        let luck = Page::of(&record, &format!("&ply={ply}")).overview().note.luck.unwrap();
        assert!(luck.starts_with(cause), "{luck}");
    }
}

#[test]
fn a_kick_is_told_with_the_odds_of_its_own_pawn() {
    let note = Page::of(&among_us("b4 e6 b5 e5 kick:b5 resign:black"), "&ply=6").overview().note;
    let luck = note.luck.unwrap();
    let odds = luck.rsplit(' ').next().unwrap().trim_end_matches('.');
    assert!(
        note.lines[0].words.contains(&format!("an imposter are {odds}")),
        "{luck} {:?}",
        note.lines
    );
}

#[test]
fn results_come_early_and_the_work_can_be_stopped_and_resumed() {
    let mut page = Page::unanalysed(&among_us(HUNG_QUEEN), "&ply=6");
    page.work(3);
    assert_eq!(page.overview().note.kind, Some(Kind::Blunder));
    assert_eq!(page.review.screen().progress.map(|it| (it.done, it.total)), Some((2, 9)));
    page.press("Cancel");
    assert_eq!(page.review.task(), None);
    page.press("Go on");
    page.review.update(Input::Failed);
    assert_eq!(page.review.task(), None);
    page.press("Try again");
    page.work(usize::MAX);
    assert_eq!(page.review.screen(), Page::of(&among_us(HUNG_QUEEN), "&ply=6").review.screen());

    let [mut same, mut other] =
        [HUNG_QUEEN, "d4 resign:black"].map(|it| Page::unanalysed(&among_us(it), "").review);
    same.recall(&page.review);
    other.recall(&page.review);
    assert_eq!([same.task().is_some(), other.task().is_some()], [false, true]);
}
