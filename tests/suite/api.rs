//! What Rust users expect of the library's types.

use std::fs;
use std::hint::black_box;

use pourtable::{Goal, JugsTable, Move, StonesTable};

use crate::support::{project, random_rows};

#[test]
fn opening_and_looking_up_allocate_nothing() {
    let [stones, jugs] =
        ["data/stones.ptb", "data/pours.ptb"].map(|path| fs::read(project(path)).unwrap());
    let allocations = |work: &dyn Fn()| allocation_counter::measure(work).count_total;
    let lookups = allocations(&|| {
        for table in [StonesTable::embedded(), StonesTable::from_bytes(&stones).unwrap()] {
            random_rows(500).take(1000).for_each(|[a, b, c]| _ = black_box(table.moves(a, b, c)));
        }
        for table in [JugsTable::embedded(), JugsTable::from_bytes(&jugs).unwrap()] {
            for [a, b, c] in random_rows(200).take(1000) {
                black_box(table.amounts(a, b, c).unwrap().sum::<u32>());
                black_box(table.pour_counts(a, b, c).unwrap().last());
                black_box(table.moves(a, b, c, Goal::AnyJug(7)).unwrap());
                black_box(table.moves(a, b, c, Goal::State([Some(2), None, None])).unwrap());
                black_box(table.tap_moves(a, b, c).unwrap());
            }
        }
    });
    assert_eq!(lookups, 0);
    assert!(allocations(&|| _ = black_box(StonesTable::embedded().steps(1, 2, 3))) > 0);
}

#[test]
fn amounts_know_how_many_are_left_and_can_be_folded_from_anywhere() {
    for [a, b, c] in random_rows(200).take(300) {
        let mut amounts = JugsTable::embedded().amounts(a, b, c).unwrap();
        for left in (0..=amounts.clone().count()).rev() {
            assert_eq!(amounts.size_hint(), (left, Some(left)));
            let stepwise: Vec<_> = std::iter::from_fn({
                let mut amounts = amounts.clone();
                move || amounts.next()
            })
            .collect();
            let mut folded = Vec::new();
            amounts.clone().for_each(|amount| folded.push(amount));
            assert_eq!((stepwise.len(), stepwise), (left, folded));
            assert_eq!(amounts.next().is_some(), left > 0);
        }
        assert_eq!(amounts.len(), 0);
    }
}

#[test]
fn goals_are_read_as_they_are_shown() {
    for (text, shown) in
        [("4", "4"), (" 0, 4 ,4", "0,4,4"), ("2  _ _", "2,_,_"), ("[0, 4, 4]", "0,4,4")]
    {
        let goal: Goal = text.parse().unwrap();
        assert_eq!((goal.to_string().as_str(), shown.parse()), (shown, Ok(goal)));
    }
    for text in ["", "_", "[4]", "1,2", "1,2,3,4", "1,,3", "1 2,3", "-1", "x", "4294967296"] {
        assert!(text.parse::<Goal>().unwrap_err().to_string().contains("0,4,4"), "{text}");
    }
}

#[test]
fn moves_are_read_as_they_are_shown() {
    for action in [Move::AToB, Move::AToC, Move::BToA, Move::BToC, Move::CToA, Move::CToB] {
        assert_eq!(action.to_string().parse(), Ok(action));
    }
    for text in [" b → c ", "B TO C", "b -> C"] {
        assert_eq!(text.parse(), Ok(Move::BToC));
    }
    for text in ["", "A", "AB", "A->A", "A->D", "AtoB", "1->2", "A->B->C", "é->B"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
