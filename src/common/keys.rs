//! Lists the keys of the jugs tables: the inputs that all others reduce to.

/// The values of `c` that make `[a, b, c]` its own key, in a table with bound `max`.
pub fn key_totals(a: u32, b: u32, max: u32) -> std::ops::Range<u32> {
    a.max(b)..(a + b).min(max) + 1
}
