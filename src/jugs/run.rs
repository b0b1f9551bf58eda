//! The two numbers that stand for a whole set of amounts: how they are decoded, and found.

use super::Litres;

/// What is stored for a run of neighbouring keys.
///
/// While A is empty, B can be full, or hold `y` or `c - y` (mod b) for the `count` values of `y`
/// that go up from `first` in steps of `a`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Run {
    pub first: u16,
    pub count: u16,
}

impl Run {
    /// Decodes to the room left in B, which rises with the amount in C.
    #[inline(always)]
    pub fn room_in_b(self, [a, b, c]: [u32; 3]) -> Litres {
        let (first, stride) = (u32::from(self.first) % b, a % b);
        let mut falling = b - first;
        let mut rising = b - (c - first) % b;
        // After b steps the values repeat.
        let pairs = (0..b.min(self.count.into())).map(move |_| {
            let pair = (falling, rising);
            falling = if falling > stride { falling - stride } else { falling + b - stride };
            rising = if rising + stride > b { rising + stride - b } else { rising + stride };
            pair
        });
        let mut rooms = Litres::from_pairs(pairs, b);
        rooms.insert(0);
        rooms
    }

    /// The run that best covers `rooms`. The caller must check that it decodes to them.
    #[cfg(feature = "cli")]
    pub fn fit([a, b, c]: [u32; 3], rooms: &Litres) -> Self {
        let add = |y: u32, stride: u32| if y + stride >= b { y + stride - b } else { y + stride };
        let period = b / num_integer::gcd(a, b);
        let reach = |stride: u32, most: u32| -> u32 {
            let (mut y, mut mirror) = (0, c % b);
            let next_belongs = |_: &u32| {
                (y, mirror) = (add(y, stride), add(mirror, b - stride));
                rooms.contains(b - y) && rooms.contains(b - mirror)
            };
            (0..most).take_while(next_belongs).count() as u32
        };
        let backward = b - a % b;
        let ahead = reach(a % b, period - 1);
        let behind = reach(backward, period - 1 - ahead);
        let (mut first, mut count) = (behind * backward % b, behind + 1 + ahead);
        // If `c - y` retraces the whole cycle of `y`, half a turn lists it all, in half the time.
        if count == period
            && let Some(mirror) = (0..period).find(|steps| steps * a % b == c % b)
        {
            (first, count) = (mirror.div_ceil(2) * a % b, period / 2 + 1);
        }
        Self { first: first as u16, count: count as u16 }
    }
}
