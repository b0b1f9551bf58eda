//! Lists the keys of the jugs tables: the inputs that all others reduce to.

/// The values of `c` that make `[a, b, c]` its own key, in a table with bound `max`.
pub fn key_totals(a: u32, b: u32, max: u32) -> std::ops::Range<u32> {
    a.max(b)..(a + b).min(max) + 1
}

/// The inputs up to `max` that reduce to a key.
pub fn inputs_with_key([a, b, c]: [u32; 3], max: u32) -> impl Iterator<Item = [u32; 3]> {
    let from = move |least: u32, may_grow: bool| least..=if may_grow { max } else { least };
    from(a, a == c).flat_map(move |in_a| {
        from(b, b == c)
            .flat_map(move |in_b| from(c, c == a + b).map(move |in_c| [in_a, in_b, in_c]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::jugs::rules::key;

    #[test]
    fn every_input_is_listed_once_under_its_key() {
        let groups = (1..=9).flat_map(|a| (1..=9).map(move |b| (a, b, key_totals(a, b, 9))));
        let keys = groups.flat_map(|(a, b, totals)| totals.map(move |c| [a, b, c]));
        let listed =
            keys.flat_map(|of| inputs_with_key(of, 9).inspect(move |&it| assert_eq!(key(it), of)));
        let mut listed: Vec<_> = listed.collect();
        listed.sort_unstable();
        assert!(listed.len() == 9 * 9 * 9 && listed.is_sorted_by(|one, next| one < next));
    }
}
