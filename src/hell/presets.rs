//! Sets of options from gentle to cruel, with how often a `medium` team wins each.

pub struct Preset {
    pub name: &'static str,
    pub blurb: &'static str,
    /// The options that differ from the defaults.
    pub tags: &'static [(&'static str, &'static str)],
    /// Of `games` played by two `medium` players; no games means not measured.
    pub wins: u16,
    pub games: u16,
}

/// Easiest first.
pub const PRESETS: [Preset; 5] = [
    Preset {
        name: "Original",
        blurb: "The game as its inventor tested it.",
        tags: &[],
        wins: 0,
        games: 0,
    },
    Preset {
        name: "No ambush",
        blurb: "It cannot be killed as it wakes, so you must cage it.",
        tags: &[("Ambush", "barred")],
        wins: 0,
        games: 0,
    },
    Preset {
        name: "Amazon",
        blurb: "No ambush, and it leaps like a knight too.",
        tags: &[("Ambush", "barred"), ("Movement", "amazon")],
        wins: 0,
        games: 0,
    },
    Preset {
        name: "Two queens",
        blurb: "Only both queens together can kill it.",
        tags: &[("Kill", "two-queens")],
        wins: 0,
        games: 0,
    },
    Preset {
        name: "Nightmare",
        blurb: "No ambush, and it makes every leap there is.",
        tags: &[("Ambush", "barred"), ("Movement", "all-leapers")],
        wins: 0,
        games: 0,
    },
];
