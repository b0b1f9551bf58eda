//! The source of random choices.

use std::hash::{BuildHasher, Hash};

use rand::RngExt;
use rustc_hash::FxBuildHasher;

/// A named generator, so that a seed gives the same numbers on every system.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// A quick hash that is the same in every run. The second pass mixes what the first only adds.
pub fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(FxBuildHasher.hash_one(value))
}

/// Each number below `count` once, in a random order that takes no memory.
pub fn scrambled(count: u64, random: &mut Random) -> impl Iterator<Item = u64> + use<> {
    let bits = count.next_power_of_two().ilog2();
    let keys: [u64; 4] = random.random();
    // A Feistel network: a round changes one half by a hash of the other, so it can be undone.
    let round = move |number: u64, key: u64| {
        let (low_bits, high_bits) = (bits / 2, bits - bits / 2);
        let (high, low) = (number >> low_bits, number % (1 << low_bits));
        (low << high_bits) | ((high ^ hash((key, low))) % (1 << high_bits))
    };
    let numbers = (0..1 << bits).map(move |number| keys.into_iter().fold(number, round));
    numbers.filter(move |&number| number < count)
}
