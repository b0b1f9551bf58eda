//! The source of random choices.

/// A named generator, so that a seed gives the same numbers on every system.
pub type Random = rand::rngs::Xoshiro256PlusPlus;
