//! What is said about an action: each remark with its topic and its words.

use std::fmt;

use crate::chess::{Color, Man, Role, Square, color_name, role_name};
use crate::referee::{self, SharedRemark, Tone, Topic};

const PICK: Topic = Topic::new("pick", Tone::Plain, "");
const QUIET_DEATH: Topic = Topic::new("quiet-death", Tone::Notable, "");
const ACTIVATION: Topic = Topic::new(
    "activation",
    Tone::Dramatic,
    "Taking the enemy's original queen lets you move your imposters as pawns of your own.",
);
const IMPOSTER_MOVE: Topic = Topic::new(
    "imposter-move",
    Tone::Notable,
    "An imposter keeps its colour but marches in its master's direction. Both players can move it.",
)
.revealing();
const DEFECTION: Topic = Topic::new(
    "defection",
    Tone::Dramatic,
    "An imposter promoted by its master changes colour. Its capture still counts as a death.",
)
.revealing();
const FAILED_PROMOTION: Topic = Topic::new(
    "failed-promotion",
    Tone::Dramatic,
    "An imposter promoted by the side whose colour it wears dies on the spot.",
)
.revealing();
const PROMOTION: Topic = Topic::new("promotion", Tone::Plain, "").revealing();
const IMPOSTER_TAKEN: Topic =
    Topic::new("imposter-taken", Tone::Notable, "A player whose two imposters are dead loses.");
const KICK: Topic = Topic::new(
    "kick",
    Tone::Dramatic,
    "A kicked pawn dies either way. Kick an innocent one and you never kick again.",
)
.revealing();
const ACCUSATION: Topic = Topic::new(
    "accusation",
    Tone::Dramatic,
    "Capturing your own pawn accuses it. If it is innocent, you lose at once.",
)
.revealing();
const TELLING_CHECK: Topic = Topic { rule: "Check never names its source: once imposters are active, one of your own pawns may be giving it.", ..Topic::CHECK }.revealing();
const KING_CAPTURE: Topic = Topic::new(
    "king-capture",
    Tone::Dramatic,
    "An active imposter attacks as its master's pawn. A king left in that attack is captured.",
)
.revealing();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Picked(Color),
    Activated {
        master: Color,
    },
    Unmasked {
        master: Color,
        from: Square,
    },
    Defected {
        from: Square,
        promoted_to: Man,
    },
    PromotionFailed {
        host: Color,
    },
    PromotedLoyally,
    KnownImposterTaken {
        master: Color,
        square: Square,
    },
    /// For the captor's ears alone.
    OwnImposterTaken(Square),
    Accused {
        square: Square,
        was_imposter: bool,
    },
    Kicked {
        kicker: Color,
        square: Square,
    },
    KickVerdict {
        kicker: Color,
        square: Square,
        was_imposter: bool,
    },
    /// With imposters active, a check says something about where they are.
    TellingCheck,
    /// `captor` is `None` for an imposter that still wears the loser's colour.
    KingCaptured {
        winner: Color,
        captor: Option<Role>,
        from: Square,
        to: Square,
    },
}

impl referee::Remark for Remark {
    fn topic(&self) -> &'static Topic {
        match self {
            Self::Picked(_) => &PICK,
            Self::Activated { .. } => &ACTIVATION,
            Self::Unmasked { .. } => &IMPOSTER_MOVE,
            Self::Defected { .. } => &DEFECTION,
            Self::PromotionFailed { .. } => &FAILED_PROMOTION,
            Self::PromotedLoyally => &PROMOTION,
            Self::KnownImposterTaken { .. } => &IMPOSTER_TAKEN,
            Self::OwnImposterTaken(_) => &QUIET_DEATH,
            Self::Accused { .. } => &ACCUSATION,
            Self::Kicked { .. } => &Topic::MOVE,
            Self::KickVerdict { .. } => &KICK,
            Self::TellingCheck => &TELLING_CHECK,
            Self::KingCaptured { .. } => &KING_CAPTURE,
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Picked(picker) => write!(f, "{} has picked two imposters.", color_name(picker)),
            Self::Activated { master } => {
                let (name, enemy) = (color_name(master), color_name(!master));
                write!(f, "{enemy}'s queen has fallen. {name}'s imposters are active!")
            }
            Self::Unmasked { master, from } => {
                write!(f, "The pawn from {from} is {}'s imposter!", color_name(master))
            }
            Self::Defected { from, promoted_to: man } => {
                let name = color_name(man.color);
                write!(f, "The pawn on {from} was {name}'s imposter! It becomes a {man}.")
            }
            Self::PromotionFailed { host } => write!(
                f,
                "That pawn was {}'s imposter. It dies rather than promote for {}.",
                color_name(!host),
                color_name(host)
            ),
            Self::PromotedLoyally => f.write_str("The pawn was loyal."),
            Self::KnownImposterTaken { master, square } => {
                write!(f, "{}'s imposter on {square} is dead.", color_name(master))
            }
            Self::OwnImposterTaken(square) => {
                write!(f, "You have captured your own imposter on {square}.")
            }
            Self::Accused { square, was_imposter } => write_verdict(f, square, was_imposter),
            Self::Kicked { kicker, square } => {
                write!(f, "{} kicks the pawn on {square}.", color_name(kicker))
            }
            Self::KickVerdict { kicker, square, was_imposter } => {
                write_verdict(f, square, was_imposter)?;
                if !was_imposter {
                    write!(f, " {} may not kick again.", color_name(kicker))?;
                }
                Ok(())
            }
            Self::TellingCheck => SharedRemark::Check.fmt(f),
            Self::KingCaptured { winner, captor, from, to } => {
                let (name, captor) = (color_name(winner), captor.map_or("imposter", role_name));
                write!(f, "{name}'s {captor} on {from} captures the king on {to}!")
            }
        }
    }
}

fn write_verdict(f: &mut fmt::Formatter<'_>, square: Square, was_imposter: bool) -> fmt::Result {
    let verdict = if was_imposter { "an imposter!" } else { "innocent." };
    write!(f, "The pawn on {square} was {verdict}")
}
