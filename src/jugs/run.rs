//! The few numbers that stand for a whole set of amounts.

use super::litres::Litres;

/// While A is empty, B can be full, or hold `y` or `c - y` (mod b) for the `count` values of `y`
/// that go up from `first` in steps of `stride`. `first` and `stride` are below b.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: u32,
    pub stride: u32,
    pub count: u32,
}

impl Run {
    /// Whether it plainly lists every amount that B can hold.
    #[inline]
    pub fn has_every_amount(self, b: u32) -> bool {
        self.count >= b && self.stride == 1
    }

    /// Decodes to the room left in B, which rises with the amount in C.
    #[inline(always)]
    pub fn room_in_b(self, [_, b, c]: [u32; 3]) -> Litres {
        let Self { first, stride, count } = self;
        if self.has_every_amount(b) {
            return Litres::up_to(b);
        }
        let mut falling = b - first;
        let mut rising = b - (c - first) % b;
        // After b steps the values repeat.
        let pairs = (0..count.min(b)).map(move |_| {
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
