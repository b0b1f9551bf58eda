//! The two numbers that stand for a whole set of amounts.

use super::litres::Litres;

/// What is stored for a run of neighbouring keys.
///
/// While A is empty, B can be full, or hold `y` or `c - y` (mod b) for the `count` values of `y`
/// that go up from `first` in steps of `a`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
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
}
