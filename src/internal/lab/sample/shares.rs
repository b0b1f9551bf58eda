//! Spreads a number of puzzles over the difficulties.

/// The entry for puzzles of this many moves. The list grows to have it.
pub fn level<T: Default>(by_moves: &mut Vec<T>, moves: u32) -> &mut T {
    if by_moves.len() <= moves as usize {
        by_moves.resize_with(moves as usize + 1, T::default);
    }
    &mut by_moves[moves as usize]
}

/// Shares of `count` that are as even as `available` allows. It must add up to at least `count`.
pub fn spread(count: usize, available: &[usize]) -> Vec<usize> {
    let mut shares = available.to_vec();
    let mut open: Vec<usize> = (0..available.len()).collect();
    let mut rest = count;
    // A level with no more than an even share gives all it has, which raises that share.
    while let Some(place) = open.iter().position(|&level| available[level] <= rest / open.len()) {
        rest -= available[open.remove(place)];
    }
    // Rounding the running total spaces the odd ones out, so that they favour neither end.
    let given =
        |levels: usize| (rest as u64 * levels as u64 + open.len() as u64 / 2) / open.len() as u64;
    for (place, &level) in open.iter().enumerate() {
        shares[level] = (given(place + 1) - given(place)) as usize;
    }
    shares
}
