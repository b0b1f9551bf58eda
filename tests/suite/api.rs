//! What Rust users expect of the library's types.

use std::fs;
use std::hint::black_box;

use pourtable::{Goal, Jug, JugsTable, Move, StonesTable, TapGoal};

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
    for action in
        [Move::Pour(0, 1), Move::Pour(2, 0), Move::Pour(0, 25), Move::Fill(1), Move::Empty(0)]
    {
        assert_eq!(action.to_string().parse(), Ok(action));
    }
    for text in [" b → c ", "B TO C", "b -> C"] {
        assert_eq!(text.parse(), Ok(Move::Pour(1, 2)));
    }
    for text in ["", "A", "AB", "AtoB", "1->2", "A->B->C", "é->B", "fill", "fill A B", "A to B C"]
    {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    assert_eq!(format!("{:<8}|{}", Move::Fill(0), Move::Empty(255)), "fill A  |empty ?");
}

#[test]
fn any_jug_may_start_full_and_the_tap_takes_any_goal() {
    let table = JugsTable::embedded();
    let steps = table.steps_from(8, 5, 3, Jug::A, "4,4,0".parse().unwrap()).unwrap().unwrap();
    assert_eq!((steps.len(), steps[0].action, steps[6].state), (7, Move::Pour(0, 1), [4, 4, 0]));
    for (goal, moves) in
        [("4", Some(6)), ("total 4", Some(7)), ("3,2", Some(2)), ("4,_", None), ("total 9", None)]
    {
        let goal: TapGoal = goal.parse().unwrap();
        assert_eq!(table.tap_moves_to(3, 5, goal), Ok(moves), "{goal}");
        assert_eq!(table.tap_steps_to(3, 5, goal).unwrap().map(|steps| steps.len() as u32), moves);
    }
    assert_eq!(
        [8, 7].map(|total| table.moves(3, 5, 8, Goal::Total(total))),
        [Ok(Some(0)), Ok(None)]
    );
}
