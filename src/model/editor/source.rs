//! Where the editor's position comes from, and the addresses by which it leaves.

use super::material::material_mut;
use super::{Edit, Editor, Layout, Tool};
use crate::catalog::{self, Composition};
use crate::model::games::GameKind;
use crate::model::presenter::Viewpoint;
use crate::model::problem::Problem;
use crate::model::session::Session;
use crate::referee::{Error, FEN, Record, Referee, Rng, Secrets, Tags};
use crate::store::{Address, Lineup, link};

/// Opens the editor on `game` after `ply` actions. It holds only the secrets that `viewpoint` shows.
pub fn address_of(game: &Referee, ply: usize, viewpoint: Viewpoint) -> Address {
    Layout::with_options(composition_of(game, ply, viewpoint), game.tags()).address()
}

fn composition_of(game: &Referee, ply: usize, viewpoint: Viewpoint) -> Composition {
    let [truth, mut known] =
        [Secrets::Kept, Secrets::Dropped].map(|it| Composition::of(game, ply, it));
    match (viewpoint, &mut known, truth) {
        (Viewpoint::All, ..) => return truth,
        (Viewpoint::Player(color), Composition::AmongUs(known), Composition::AmongUs(truth)) => {
            known.imposters[color] = truth.imposters[color];
            known.revealed |= truth.revealed & truth.imposters[color].unwrap_or_default();
        }
        (Viewpoint::Player(color), Composition::Kingdom(known), Composition::Kingdom(truth)) => {
            known.hands[color] = truth.hands[color];
        }
        _ => {}
    }
    known
}

impl Layout {
    fn with_options(composition: Composition, tags: &Tags) -> Self {
        let mut layout = Self { composition, options: Tags::default() };
        for spec in layout.option_specs() {
            if let Some(value) = tags.keyword(spec.tag) {
                layout.options.set(spec.tag, &value);
            }
        }
        layout
    }

    /// A record with no actions is taken as it is, so that an impossible position can be mended.
    /// Any other gives its last position, as the table sees it.
    fn read(text: &str) -> Result<Self, Error> {
        let record = Record::read(text)?;
        let tags = record.tags.clone();
        let composition = if record.actions().next().is_none() {
            Composition::read(&tags)?
        } else {
            let game = catalog::open(record)?;
            composition_of(&game, game.plies(), Viewpoint::Table)
        };
        Ok(Self::with_options(composition, &tags))
    }

    /// The tags of a record that starts here.
    pub(super) fn tags(&self) -> Tags {
        let mut tags = self.options.clone();
        self.composition.write(&mut tags);
        tags
    }

    fn address(&self) -> Address {
        let link = link::write(&record_of(self.tags()));
        Address::default().with("edit", self.composition.game_id()).with("link", &link)
    }
}

fn record_of(tags: Tags) -> String {
    Record::from(tags).to_string()
}

impl Editor {
    /// What `#edit=GAME` opens, with a `record` or `link`, a `fen`, or options.
    pub fn open(address: &Address) -> Result<Self, Problem> {
        let id = address.get("edit").filter(|id| !id.is_empty());
        let kind = id.map_or(Ok(GameKind::ALL[0]), GameKind::from_id)?;
        let mut tags = kind.options_in(address);
        tags.set("Game", kind.id());
        let record = address.record()?.unwrap_or_else(|| record_of(tags));
        let mut editor = Self::new(Layout::read(&record).map_err(Problem::Record)?);
        if let Some(fen) = address.get("fen") {
            editor.apply(Edit::Fen(fen.into()));
        }
        Ok(editor)
    }

    /// A FEN changes only what a FEN says. A record replaces everything.
    pub(super) fn paste(&mut self, text: &str) -> Result<(), String> {
        if text.contains(['[', ':']) || text.trim_start().starts_with("1.") {
            let game = format!("[Game \"{}\"]", self.kind().id());
            let record = if text.contains("[Game ") { text.into() } else { game + text };
            self.layout = Layout::read(&record).map_err(|error| error.discreet())?;
            self.tool = Tool::Move;
        } else {
            Composition::from_fen(self.kind().id(), text)?;
            let mut tags = self.layout.tags();
            tags.set(FEN.name, text);
            self.layout.composition = Composition::read(&tags).map_err(|it| it.to_string())?;
            material_mut(&mut self.layout.composition).drop_lapsed_marks();
        }
        Ok(())
    }

    /// Where a reload finds the editor as it is.
    pub fn address(&self) -> Address {
        self.layout.address()
    }

    /// `None` while the position is impossible.
    pub fn session(&self) -> Option<Session> {
        // Nothing is played here, so its seed is never used.
        Some(Session::new(self.kind().start(&self.layout.tags()).ok()?, &mut Rng::new(0)))
    }

    pub fn play_address(&self, lineup: Lineup) -> Address {
        let seats = self.session().map_or(&[][..], |session| session.game.seats());
        let record = Address::default().with("record", &record_of(self.layout.tags()));
        seats.iter().fold(record, |it, &seat| it.with(seat.id(), lineup.id(seat)))
    }

    /// A new study, even of a position that has one already.
    pub fn study(&self, rng: &mut Rng) -> Option<Session> {
        let mut game = self.session()?.game;
        game.set_study(true).ok()?;
        Some(Session::new(game, rng))
    }
}
