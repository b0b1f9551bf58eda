//! Every pour count of a key, from the lengths of its two walks. This is "The fewest pours" in
//! `docs/format.md`, whose `A(w)` and `B(w)` are `arrivals`.
//!
//! Two pours from the start, C is as empty as it can be. The same two walks leave from there in
//! mirror image, with the total `kc - w` in place of `w`. No other states can be reached.
//!
//! A walk takes two pours a turn. The first leaves the total gathered in the walk's own jug, with
//! as much there as fits, and the second gathers it in the other jug.
//!
//! No formula here has a branch, so that each serves one lookup and many side by side.

use core::hint::select_unpredictable as select;

use super::cycle::{Cycle, Turns};

/// A count of pours for what is out of reach. Any count near it, or larger, is so too.
const NEVER: u32 = 1 << 28;

/// A jug, and the walk through it.
pub const A: usize = 0;
pub const B: usize = 1;

/// All that a BFS of a key finds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walks<C = Cycle> {
    pub key: [u32; 3],
    pub cycle: C,
    /// The number of totals on the walk through A, and on that through B: `n` and `m` in the format.
    pub lengths: [u32; 2],
    /// How far short of A + B the total is that stops each walk, or the gcd if none does: `e` and `f`.
    pub gaps: [u32; 2],
}

impl<C: Turns> Walks<C> {
    /// The fewest pours until some jug holds this amount, when C starts with `water`. That is the
    /// least of `held`, for A and B, of `in_c`, and of 2 if A and B are to hold all of `kc`.
    ///
    /// The format's row for C, with `w` as `total`, also has `A(kc - w) + 2` and `B(kc - w) + 2`. Those
    /// win in only two cases. If `w` is `kc`, they are 2. If C has no water to spare, `kc - w` is the
    /// amount itself, and they beat the row for A and B only where that has none, as the amount fits in
    /// neither. With water to spare no walk stops, so they are just `B(w) + 2` and `A(w) + 2`.
    #[inline(always)]
    pub fn in_any_jug(&self, amount: u32, water: u32) -> u32 {
        let ([ka, kb, kc], total) = (self.key, water.wrapping_sub(amount));
        let [through_a, through_b] = self.turns(total);
        let in_c = or_never(self.comes(total), (2 * through_a.min(through_b)).wrapping_sub(1));
        // For an amount above both jugs, `held` has added only 1 of the 2 in `A(kc - w) + 2`.
        let fits = amount <= ka.max(kb);
        let held = self.held(amount, self.turns(amount)) + u32::from(!fits);
        let held = or_never(self.comes(amount) & (fits | (water == kc)), held);
        let pours = or_never(amount <= water, held.min(in_c).min(or_never(total == kc, 2)));
        select((amount == 0) | (total == 0), 0, pours)
    }

    /// The fewest moves until A or B holds this amount with a tap, where no walk stops.
    #[inline(always)]
    pub fn with_tap(&self, amount: u32) -> u32 {
        let ([ka, kb, _], cycle) = (self.key, self.cycle);
        let moves = select(amount == 0, 0, self.held(amount, cycle.turns(amount)));
        or_never((amount <= ka.max(kb)) & cycle.has(amount), moves)
    }

    /// The fewest pours until A is empty and B holds this amount, which must fit: the first row for a state.
    #[inline(always)]
    pub fn in_b_alone(&self, amount: u32) -> u32 {
        self.walked(amount, B).min(2 + self.walked(self.mirrored(amount), A))
    }

    /// The fewest pours until this jug holds this amount: the format's rows for A and for B.
    #[inline(always)]
    pub fn in_jug(&self, amount: u32, jug: usize) -> u32 {
        let [size, other_size] = own_first(jug, [self.key[A], self.key[B]]);
        let image = self.mirrored(amount);
        let direct = own_first(jug, self.arrivals(amount));
        let mirrored = own_first(jug, self.arrivals(image));
        let left = direct[0].saturating_sub(u32::from(amount < size));
        // If the image fits in the other jug, C runs dry a pour sooner.
        let dry = mirrored[0] + 2 + u32::from(image > other_size);
        let poured_in = 1 + direct[1].min(mirrored[1]);
        or_never(amount <= size, left.min(dry).min(poured_in))
    }

    /// The fewest pours until A and B hold this total between them: the rows for C and for a total.
    #[inline(always)]
    pub fn in_both(&self, total: u32) -> u32 {
        let (direct, mirrored) = (self.arrivals(total), self.arrivals(self.mirrored(total)));
        direct[A].min(direct[B]).min(2 + mirrored[A].min(mirrored[B]))
    }

    /// The fewest pours until A holds `x` and B holds `y`.
    ///
    /// The format's three rows are one formula here. `walked(w, B)` is the least of `B(w)` and
    /// `A(w) + 1`, so its first row is `walked(w, B)` or `walked(kc - w, A) + 2`, and the second has A
    /// and B swapped. In the third, `x` is `kc - y`, which gives `walked(y, B) + 1` or
    /// `walked(kc - y, A) + 1`.
    #[inline(always)]
    pub fn in_state(&self, x: u32, y: u32) -> u32 {
        let ([ka, kb, kc], total) = (self.key, x.wrapping_add(y));
        let (is_in_a, is_in_b) = ((y == 0) | (x == ka), (x == 0) | (y == kb));
        // Every pour leaves a jug empty or full. If that is C, it ran dry a pour after B had its
        // amount alone, or A had. Otherwise the total is gathered, on a walk or in the mirror image.
        let is_dry = !(is_in_a | is_in_b);
        let (jug, amount) = (select(is_in_b | is_dry, B, A), select(is_dry, y, total));
        let direct = self.walked(amount, jug) + u32::from(is_dry);
        let mirrored = self.walked(self.mirrored(amount), 1 - jug) + 2 - u32::from(is_dry);
        or_never((x <= ka) & (y <= kb) & (!is_dry | (total == kc)), direct.min(mirrored))
    }

    /// Until a total is gathered in this jug, on the walks from the start.
    #[inline(always)]
    fn walked(&self, total: u32, jug: usize) -> u32 {
        let [own, other] = own_first(jug, self.arrivals(total));
        own.min(other + 1)
    }

    /// A total above C has an image that no walk comes to.
    #[inline(always)]
    fn mirrored(&self, total: u32) -> u32 {
        self.key[2].wrapping_sub(total)
    }

    /// The pours until each walk from the start first has this total in A and B.
    #[inline(always)]
    fn arrivals(&self, total: u32) -> [u32; 2] {
        let (turns, comes) = (self.turns(total), self.comes(total));
        let pours = |walk: usize| select(total == 0, 0, (2 * turns[walk]).wrapping_sub(1));
        [or_never(comes, pours(A)), or_never(comes, pours(B))]
    }

    /// Until A or B holds an amount above 0, which is the total on these turns. This is the least of
    /// `A(v) + sign(v - ka)` and `B(v) + sign(v - kb)`.
    #[inline(always)]
    fn held(&self, amount: u32, turns: [u32; 2]) -> u32 {
        // Less than the walk's own jug is left in it a pour before it is the total. More goes
        // into the other jug a pour after.
        let held = |jug: usize| {
            let (is_more, is_less) = (amount > self.key[jug], amount < self.key[jug]);
            (2 * turns[jug] + u32::from(is_more)).wrapping_sub(1 + u32::from(is_less))
        };
        held(A).min(held(B))
    }

    /// Whether this total is on the cycle.
    #[inline(always)]
    fn comes(&self, total: u32) -> bool {
        (total < self.key[A] + self.key[B]) & self.cycle.has(total)
    }

    /// The turn on which each walk has a total of the cycle above 0, unless it stops sooner.
    #[inline(always)]
    fn turns(&self, total: u32) -> [u32; 2] {
        let turns = self.cycle.turns(total);
        let unless_stopped = |walk: usize| or_never(turns[walk] <= self.lengths[walk], turns[walk]);
        [unless_stopped(A), unless_stopped(B)]
    }
}

/// A value for each of A and B, with that of this jug first.
#[inline(always)]
fn own_first(jug: usize, [a, b]: [u32; 2]) -> [u32; 2] {
    [select(jug == A, a, b), select(jug == A, b, a)]
}

#[inline(always)]
pub fn or_never(is_possible: bool, count: u32) -> u32 {
    select(is_possible, count, NEVER)
}

/// What a formula gave, or `None` if that is out of reach.
#[inline(always)]
pub fn known(pours: u32) -> Option<u32> {
    select(pours < NEVER / 2, Some(pours), None)
}
