//! The list of games. Nothing else outside a game's own folder names one.

use crate::among_us::AmongUs;
use crate::hell::Hell;
use crate::kingdom::Kingdom;
use crate::referee::{Error, Record, Referee, Seat, Variant, excerpt};
use crate::search::{Budget, Level, Player, Thinker};

pub const VARIANTS: [Variant; 3] =
    [Variant::of::<AmongUs>(), Variant::of::<Hell>(), Variant::of::<Kingdom>()];

const PLAYERS: [Player; 3] =
    [Player::of::<AmongUs>(), Player::of::<Hell>(), Player::of::<Kingdom>()];

/// Replays a record under the rules that its `Game` tag names.
pub fn open(record: Record) -> Result<Referee, Error> {
    let id = record.tags.keyword("Game");
    if let Some(&variant) = VARIANTS.iter().find(|variant| Some(variant.id) == id.as_deref()) {
        return Referee::replay(variant, record);
    }
    let fault = id.map_or("it is missing".into(), |id| format!("\"{}\" is unknown", excerpt(&id)));
    let known = VARIANTS.map(|variant| variant.id).join(", ");
    Err(Error::tag("Game", format!("{fault}; the games are {known}")))
}

pub fn load(text: &str) -> Result<Referee, Error> {
    open(Record::read(text)?)
}

/// The computer player of a game.
pub fn player(game_id: &str) -> Option<Player> {
    PLAYERS.into_iter().find(|player| player.game_id == game_id)
}

/// All that `seat` knows now and its computer player needs, as bytes for [`choose`].
pub fn brief(referee: &Referee, seat: Seat) -> Vec<u8> {
    player(referee.variant().id).map_or(Vec::new(), |player| (player.brief)(referee, seat))
}

/// The token that the computer plays; `None` unless the bytes brief a seat that is to act.
pub fn choose(
    game_id: &str,
    briefing: &[u8],
    level: Level,
    seed: u64,
    budget: Budget,
) -> Option<String> {
    (player(game_id)?.choose)(briefing, &mut Thinker::new(level, seed, budget))
}

/// A workload to time: generates and applies at least `nodes` actions as a game's search does, and
/// says how many.
pub fn exercise(game_id: &str, nodes: u64) -> u64 {
    player(game_id).map_or(0, |player| (player.exercise)(nodes))
}
