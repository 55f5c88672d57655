use rand_core::Rng as _;
use rand_pcg::Pcg32;

/// An outcome's share of the odds, relative to the others on its list.
pub type Weight = u32;

/// One die or deck, with a sequence of its own. Its number is part of what a saved seed means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stream(pub u8);

impl Stream {
    pub const FIRST: Self = Self(0);
}

/// A seeded generator that gives the same numbers in every release and on every target, which
/// `rand`'s ranges and shuffles do not promise.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self::for_draw(seed, Stream::FIRST, 0)
    }

    /// The generator for the `n`-th draw of one stream, so that no draw depends on the ones before.
    pub fn for_draw(seed: u64, Stream(stream): Stream, n: u64) -> Self {
        // PCG's streams are correlated when their seeds are close, so each input is scrambled first.
        let state = scramble(scramble(seed) ^ scramble(n << 8 | u64::from(stream)).rotate_left(32));
        Self(Pcg32::new(state, stream.into()))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `items`, all equally likely.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// One of `outcomes`, as likely as its weight says.
    pub fn weighted<T: Copy>(&mut self, outcomes: &[(T, Weight)]) -> Option<T> {
        let total: Weight = outcomes.iter().map(|(_, weight)| weight).sum();
        let mut left = self.below(total as usize) as Weight;
        outcomes.iter().find_map(|&(outcome, weight)| {
            let hit = left < weight;
            left = left.saturating_sub(weight);
            hit.then_some(outcome)
        })
    }
}

/// The SplitMix64 finaliser.
fn scramble(mut x: u64) -> u64 {
    x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
