use crate::chess::{Rank, Role, Square};
use crate::model::presenter::Beat::{Like, Then, You};
use crate::model::presenter::Lesson;

pub const LESSONS: [Lesson; 6] = [
    Lesson {
        title: "Dig",
        start: "lair:a5",
        beats: &[
            Like(
                "e2d3",
                "You play both colours, as a team. Stones are captured like men: take d3 with a pawn.",
                |men, mv| men.role(Role::Pawn).has(mv.from) && mv.to == Square::D3,
            ),
            You("g8f6", "Now Black. Knights jump stones, so bring the knight to f6."),
            Like(
                "d1e2",
                "Sliders need open squares. Move the queen into the gap that the pawn left.",
                |men, mv| {
                    mv.from == Square::D1 && mv.to.rank() == Rank::Second && men.at(mv.to).is_none()
                },
            ),
            You(
                "g7g8",
                "In Hell a pawn may also step straight back. Retreat Black's g-pawn to g8.",
            ),
        ],
        moral: "One of the stones hides the Adversary, and nobody knows which.",
    },
    Lesson {
        title: "Wake it",
        start: "lair:f3",
        beats: &[
            You("g2f3", "Dig on f3 with the g-pawn."),
            You(
                "g8f6",
                "That was the lair, and the pawn is lost. The partner always gets one move: bring Black's knight to f6.",
            ),
            Then("f3h1"),
        ],
        moral: "By default it moves like a queen and prefers undefended men, then the most valuable. Guard your back rank before you dig.",
    },
    Lesson {
        title: "An ambush",
        start: "lair:e4 b1c3 g8f6 e2d3 a7b6",
        beats: &[
            You("d3e4", "A white and a black knight both cover e4. Probe it with the pawn."),
            You("f6e4", "It wakes under attack from both colours, and Black moves first. Kill it."),
        ],
        moral: "By default it can be killed only while a white and a black piece both attack it. Given a turn, it steps away.",
    },
    Lesson {
        title: "Trap it",
        start: "[Pace \"every-round\"] [Temper \"cautious\"] lair:g3 g2f3 g8f6 d1e2 g7g8 f2g3 b7a6 g3f2 b2c3 f8h6 f2g2 a2b3 f6g4 g2h1",
        beats: &[
            You(
                "e2g2",
                "This cautious Adversary never takes a defended man, and it is in the corner. Shut it in: move the queen to g2.",
            ),
            Like("d7c6", "Black only has to keep everything defended. Dig on c6.", |_, mv| {
                mv.to == Square::C6
            }),
        ],
        moral: "A cautious Adversary shuns every defended man, so this one is trapped. That wins too. A ruthless one would take the queen.",
    },
    Lesson {
        title: "Guard the kings",
        start: "[Movement \"long-leapers\"] [Ambush \"barred\"] lair:h6 g1f3 b8a6 f3d4 a6c5 d4f5 g8h6",
        beats: &[
            You(
                "f5e3",
                "This Adversary makes long leaps, and there is no check in Hell. Move the knight to e3 anyway, and see.",
            ),
            Then("h6e8"),
        ],
        moral: "That long leap is an option. A lost king turns his whole army to stone, and the survivor plays on alone. Lose both and Hell wins.",
    },
    Lesson {
        title: "Command Hell",
        start: "[Converts \"on\"] lair:f3 e2f3 e7f6",
        beats: &[
            You(
                "f3d1",
                "With converts, a third player commands Hell. Strike the white queen with the Adversary.",
            ),
            Then("a2b3"),
            You("d1e1", "She is yours now. Only Hell may capture kings: take White's."),
        ],
        moral: "A struck man joins Hell where it stands. Each turn, Hell moves the Adversary, strikes, or moves one convert.",
    },
];
