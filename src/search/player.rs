//! The seam between a game's computer player and its callers.

use super::Thinker;
use crate::referee::{Briefing, Referee, Rules, Seat};

/// A game that the computer can play.
pub trait Computer: Rules {
    /// The name of a weakened player that shows what one of the real player's skills is worth.
    const BASELINE: Option<&'static str> = None;

    /// How many of the latest actions the player needs to be told.
    const MEMORY: usize;

    /// A complete action for the briefed seat; `None` if that seat has none.
    fn choose(briefing: &Briefing<Self>, thinker: &mut Thinker) -> Option<Self::Action>;

    /// Whether a running game is one that its players can only give up.
    fn is_hopeless(_public: &Self::Public) -> bool {
        false
    }

    /// Generates and applies at least `nodes` steps as the search does, and says how many.
    fn exercise(nodes: u64) -> u64;
}

/// A [`Computer`] with its game's types hidden. Briefings travel as bytes, so that the player can
/// run in a worker that never sees the referee.
#[derive(Clone, Copy)]
pub struct Player {
    pub game_id: &'static str,
    pub baseline: Option<&'static str>,

    pub brief: fn(&Referee, Seat) -> Vec<u8>,
    pub choose: fn(&[u8], &mut Thinker) -> Option<String>,
    pub is_hopeless: fn(&Referee) -> bool,
    pub exercise: fn(u64) -> u64,
}

impl Player {
    pub const fn of<C: Computer>() -> Self {
        Self {
            game_id: C::ID,
            baseline: C::BASELINE,

            brief: |referee, seat| {
                let mut briefing = referee.briefing::<C>(referee.plies(), seat);
                briefing.past.drain(..briefing.past.len().saturating_sub(C::MEMORY));
                postcard::to_allocvec(&briefing).unwrap_or_default()
            },
            choose: |bytes, thinker| {
                let (briefing, rest) = postcard::take_from_bytes(bytes).ok()?;
                rest.is_empty().then(|| C::choose(&briefing, thinker))?.map(|it| it.to_string())
            },
            is_hopeless: |referee| C::is_hopeless(&referee.public::<C>(referee.plies())),
            exercise: C::exercise,
        }
    }
}
