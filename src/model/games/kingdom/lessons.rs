use crate::model::presenter::Beat::{Any, Then, You};
use crate::model::presenter::Lesson;

/// The towers, and a deal that gives White the four named cards, before the rest of a record.
macro_rules! dealt {
    ($a:literal $b:literal $c:literal $d:literal, $rest:literal) => {
        concat!(
            "tower:a6 tower:f3 tower:h6 tower:a3 tower:c6 tower:h3 tower:b5 tower:b4 ",
            "card:",
            $a,
            " card:",
            $b,
            " card:",
            $c,
            " card:",
            $d,
            " card:2C card:2D card:2H card:2S ",
            $rest
        )
    };
}

pub const LESSONS: [Lesson; 8] = [
    Lesson {
        title: "Build a tower",
        start: "tower:c6 tower:f3 tower:f6 tower:c3 tower:e5 tower:e4 tower:d5",
        beats: &[Any(
            "tower:d4",
            "Each player places four towers. Tap a free square for White's last.",
        )],
        moral: "Towers block nothing. Put them where your men like to go. Each player is then dealt four cards.",
    },
    Lesson {
        title: "Draw a card",
        start: dealt!("3C" "5D" "7H" "9S", ""),
        beats: &[
            You("g1f3", "End a move on your own tower: bring the knight to f3."),
            Then("card:AS"),
        ],
        moral: "You drew a card, usable from your next turn. Open Cards to see your hand.",
    },
    Lesson {
        title: "Raise the dead",
        start: dealt!("10H" "10S" "JD" "4C", "b1c3 d7d5 c3e4 d5e4"),
        beats: &[You(
            "raise:Nb1:10H,10S,JD",
            "You have lost a knight, which costs 30. Open Cards, choose the knight, pay, and tap b1.",
        )],
        moral: "Number cards and diamond faces are money. Raising is extra to your move, and the man may move at once.",
    },
    Lesson {
        title: "The Ace",
        start: dealt!("AH" "5D" "7H" "9S", ""),
        beats: &[
            You("ace", "Open Cards, choose the Ace, and roll."),
            Then("roll:4"),
            You("e2e6", "Advance the e-pawn all four squares."),
            You("e6f7", "Your move is still to come. Take on f7 with check."),
        ],
        moral: "An Ace is a free pawn advance of up to the die's roll. It can even promote.",
    },
    Lesson {
        title: "Clubs",
        start: dealt!("JC" "5D" "7H" "9S", "e2e4 e7e5"),
        beats: &[You(
            "club:e4e5",
            "The pawns are locked. Open Cards, choose the jack of clubs, and capture straight ahead.",
        )],
        moral: "A club face lets a pawn take the man in front of it. That is your move for the turn.",
    },
    Lesson {
        title: "Hearts",
        start: dealt!("QH" "5D" "7H" "9S", "e2e4 e7e5"),
        beats: &[
            You("heart", "Open Cards and play the queen of hearts."),
            You("g2g3", "First your own move: the g-pawn, one square."),
            You("d8h4", "Now move an enemy man. Drag Black's queen out to h4."),
        ],
        moral: "A heart face gives you one move with an enemy man. The opponent then has a full turn to repair the damage.",
    },
    Lesson {
        title: "Spades",
        start: dealt!("KS" "5D" "7H" "9S", ""),
        beats: &[You(
            "spade:c6",
            "Black's knight would love that tower on c6. Open Cards, choose the king of spades, and tap it.",
        )],
        moral: "A spade face removes an enemy tower for good, on top of your move.",
    },
    Lesson {
        title: "Saved by a card",
        start: dealt!("10H" "5D" "7H" "9S", "f2f4 e7e5 g2g4 e5f4 a2a4 d8h4"),
        beats: &[You(
            "raise:Pf2:10H",
            "In chess this is mate. Open Cards and raise your lost pawn on f2.",
        )],
        moral: "You are mated only when no card can save you.",
    },
];
