//! What a step is worth to a side that only may have it.

use super::alpha_beta::Window;
use super::score::score_of;
use super::{CERTAIN, Node, Odds, Score, Search, Side, expectation};

/// The most that an uncertain step can gain in material, so that a small chance stays small.
const HIGHEST_STAKE: Score = 1_800;
/// How often a side that must guess what has hit it guesses wrongly, and loses.
const WRONG_GUESSES: f32 = 0.35;

/// What an uncertain step does to the other side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surprise {
    /// It costs a man at most, so it adds its share of the gain.
    Material,
    /// It may decide the game, so it is averaged as an expected result.
    Grave,
    /// As grave, and the other side must guess where it comes from.
    Puzzling,
    /// The other side cannot tell that it has happened. It either ignores the danger and loses at
    /// the odds, or guards against it as if it were certain.
    Unnoticed,
}

impl<N: Node> Search<'_, '_, N> {
    /// Raises `sure`, which `side` can get in any case, by its `odds` of having the step to `child`.
    pub(super) fn with_gamble(
        &mut self,
        side: Side,
        child: &N,
        odds: Odds,
        sure: Score,
        depth: i32,
        beta: Score,
    ) -> Score {
        let (surprise, floor) = (child.surprise(), sure.max(-HIGHEST_STAKE));
        let gamble = Gamble { surprise, floor, odds: Score::from(odds).max(1) };
        let window = gamble.window(beta);
        let score = self.score_for(side, child, (depth - 2).min(depth / 2), window);
        if score > window.alpha { gamble.worth(score).max(floor) } else { sure }
    }
}

struct Gamble {
    surprise: Surprise,
    /// The side's score without the step.
    floor: Score,
    odds: Score,
}

impl Gamble {
    /// The side's score, if the state after the step has `score`.
    fn worth(&self, score: Score) -> Score {
        let mixed = |result| score_of(blend(expectation(self.floor), result, self.share()));
        match self.surprise {
            Surprise::Material => {
                self.floor
                    + (score - self.floor).min(HIGHEST_STAKE) * self.odds / Score::from(CERTAIN)
            }
            Surprise::Unnoticed => mixed(1.0).min(score),
            _ => mixed(blend(expectation(score), 1.0, self.wrong_guesses())),
        }
    }

    /// The scores of the state after the step that put its worth between the floor and `beta`.
    fn window(&self, beta: Score) -> Window {
        let (floor, sure) = (self.floor, expectation(self.floor));
        let needed = |result| {
            score_of(blend(1.0, result, 1.0 / (1.0 - self.wrong_guesses())).clamp(-1.0, 1.0))
        };
        let (alpha, beta) = match self.surprise {
            Surprise::Material => {
                let enough = (beta - floor) * Score::from(CERTAIN) / self.odds + 1;
                (floor, floor + enough.min(HIGHEST_STAKE))
            }
            Surprise::Unnoticed => (floor, beta),
            _ => (needed(sure), needed(blend(sure, expectation(beta), 1.0 / self.share())) + 1),
        };
        Window { alpha, beta: beta.max(alpha + 1) }
    }

    fn share(&self) -> f32 {
        self.odds as f32 / f32::from(CERTAIN)
    }

    fn wrong_guesses(&self) -> f32 {
        if self.surprise == Surprise::Puzzling { WRONG_GUESSES } else { 0.0 }
    }
}

/// Goes `share` of the way from `from` to `to`. The reciprocal share undoes it.
fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + share * (to - from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gamble(surprise: Surprise, floor: Score) -> Gamble {
        Gamble { surprise, floor, odds: Score::from(CERTAIN) / 3 }
    }

    #[test]
    fn a_third_of_a_win_undoes_most_of_any_deficit() {
        let worth = gamble(Surprise::Grave, -1_200).worth(crate::search::WIN);
        assert!((-160..-120).contains(&worth), "{worth}");
    }

    #[test]
    fn an_unnoticed_step_gains_no_more_than_guarding_against_it_costs() {
        assert_eq!(gamble(Surprise::Unnoticed, 0).worth(40), 40);
        assert!((140..180).contains(&gamble(Surprise::Unnoticed, 0).worth(900)));
    }

    #[test]
    fn the_window_ends_where_the_worth_reaches_the_floor_and_beta() {
        for surprise in
            [Surprise::Material, Surprise::Grave, Surprise::Puzzling, Surprise::Unnoticed]
        {
            let gamble = gamble(surprise, -50);
            let Window { alpha, beta } = gamble.window(30);
            let ends = [gamble.worth(alpha), gamble.worth(beta)];
            assert!(ends[0].abs_diff(-50) <= 1 && ends[1].abs_diff(30) <= 1, "{ends:?}");
        }
    }
}
