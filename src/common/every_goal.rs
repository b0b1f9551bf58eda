//! Answers every amount of some jugs from one entry, which is decoded only once.

use crate::table::jugs::walks::{Walks, known};
use crate::table::simd::{self, Instructions};

/// Sets each item from the fewest pours until some jug holds its index. With a tap, that is A or B.
pub fn count_each_amount<T>(
    (walks, water): (Walks, u32),
    has_tap: bool,
    items: &mut [T],
    item: impl Fn(Option<u32>) -> T,
) {
    simd::run(
        Instructions::Avx512,
        #[inline(always)]
        move || {
            if has_tap {
                for (amount, to) in items.iter_mut().enumerate() {
                    *to = item(known(walks.with_tap(amount as u32)));
                }
            } else {
                for (amount, to) in items.iter_mut().enumerate() {
                    *to = item(known(walks.in_any_jug(amount as u32, water)));
                }
            }
        },
    );
}
