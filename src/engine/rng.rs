//! Seeded draws. Every line here decides which trees a seed gives, so none may change its effect.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// Starts the stream of a list of labels. Each list has its own, so no draw depends on another
    /// having been made.
    pub fn labelled<'a>(labels: impl IntoIterator<Item = &'a str>) -> Self {
        let mut hash = Sha256::new();
        for label in labels {
            hash.update((label.len() as u64).to_le_bytes());
            hash.update(label);
        }
        Self(ChaCha8Rng::from_seed(hash.finalize().into()))
    }

    /// Draws uniformly from `0..count`, whatever the machine's word size. `count` isn't zero.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u64;
        let whole_rounds = u64::MAX - u64::MAX % count;
        loop {
            let drawn = self.0.next_u64();
            if drawn < whole_rounds {
                return (drawn % count) as usize;
            }
        }
    }

    /// Fisher and Yates's shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
