//! Lists the keys of the jugs tables: the inputs that all others reduce to.

/// The values of `c` that make `[a, b, c]` its own key, in a table with bound `max`.
pub fn key_totals(a: u32, b: u32, max: u32) -> std::ops::Range<u32> {
    a.max(b)..(a + b).min(max) + 1
}

/// The keys whose larger jug of A and B is `high` and where `a <= b`, in the order stored.
/// The same keys with A and B swapped come next, without those where `a == b`.
pub fn group_keys(high: u32, max: u32) -> impl Iterator<Item = [u32; 3]> {
    (1..=high).flat_map(move |low| key_totals(low, high, max).map(move |c| [low, high, c]))
}
