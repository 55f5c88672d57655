use crate::model::presenter::Beat::{Any, Then, You};
use crate::model::presenter::Lesson;

pub const LESSONS: [Lesson; 6] = [
    Lesson {
        title: "Pick your imposters",
        start: "",
        beats: &[
            Any("pick:b7,g7", "You are White. Tap two of Black's pawns, then Done."),
            Then("pick:b2,c2"),
        ],
        moral: "Those two secretly work for you, and Black has picked two of yours. If both of your imposters die, you lose.",
    },
    Lesson {
        title: "Wake them",
        start: "pick:b7,g7 pick:b2,c2 e2e4 e7e5 g1f3 d8h4",
        beats: &[
            You(
                "f3h4",
                "Imposters sleep until you take the enemy queen. Take her with the knight.",
            ),
            Then("b8c6"),
            You(
                "b7c8q",
                "Now an imposter moves as your own pawn. Take the bishop on c8 with the b7 pawn, and make a queen.",
            ),
        ],
        moral: "An imposter still at home is one step from promoting. It changes colour when it does.",
    },
    Lesson {
        title: "The Scotch trap",
        start: "pick:b7,g7 pick:b2,c2 e2e4 e7e5 g1f3 b8c6 b1c3 g8f6 d2d4 e5d4 f3d4 f8b4",
        beats: &[
            You("d4c6", "Open the d-file: take the knight on c6."),
            Then("d7c6"),
            You("d1d8", "Offer what looks like an even trade: take the queen."),
            Then("e8d8"),
            You(
                "g7h8q",
                "Spring the trap. Take the rook on h8 with your imposter on g7, and make a queen.",
            ),
        ],
        moral: "Trade queens when an imposter can strike on the very next move.",
    },
    Lesson {
        title: "A secret check",
        start: "pick:a7,f7 pick:b2,g2 e2e4 e7e5 g1f3 d8h4",
        beats: &[
            You(
                "f3h4",
                "Your imposter on f7 attacks e8 and g8, as a white pawn would. Take the queen to wake it.",
            ),
            Then("b8c6"),
        ],
        moral: "Black heard “check” but not from where, and left the king in it. A king left under attack is captured.",
    },
    Lesson {
        title: "Vote kick",
        start: "pick:b7,g7 pick:a2,h2 e2e4 e7e5 d1h5 g8f6 a2a4 f6h5 g1f3 a4a3",
        beats: &[You(
            "kick:a3",
            "Black has just moved your a-pawn backwards, so it is an imposter. Tap Vote kick, then that pawn.",
        )],
        moral: "A kick costs your turn and the pawn. Kick an innocent one and you may never kick again.",
    },
    Lesson {
        title: "Accuse",
        start: "pick:b7,g7 pick:a2,h2 e2e4 e7e5 d1h5 g8f6 a2a4 f6h5 g1f3 a4a3 kick:a3 b8c6 h2h4 h4h3",
        beats: &[You(
            "h1h3",
            "The h-pawn has walked backwards too. Tap Accuse, then that pawn, then your rook.",
        )],
        moral: "Both of Black's imposters are dead, so you win. Accuse only when sure: an innocent pawn loses you the game.",
    },
];
