//! Answers a query: from the table for a row that it covers, and else by working the answer out.

use super::large_piles;
use super::question::{Place, Queries, Query, Row};
use super::state::MAX_LITRES;
use crate::table::error::check_range;
use crate::table::format::{Container, FormatError, Kind};
use crate::table::jugs::formula::{Asked, Formula};
use crate::table::jugs::rules::{
    goal_with_full_last, key, key_and_water, with_full_last, with_third_jug,
};
use crate::table::jugs::walks::Walks;
use crate::table::jugs::{euclid, steps};
use crate::table::stones;
use crate::{Error, Goal, Jug, JugsTable, Move, PourCounts, Step, StonesTable};

type Counts = Vec<Option<u32>>;

/// The table of one puzzle. A query of the other is an error, and so is a size above [`MAX_LITRES`].
#[derive(Clone, Copy)]
pub enum Solver<'a> {
    Stones(StonesTable<'a>),
    /// With or without a tap.
    Jugs(JugsTable<'a>),
}

impl<'a> Solver<'a> {
    pub fn new(table: Container<'a>) -> Self {
        match table.header.kind {
            Kind::Stones => Self::Stones(StonesTable::from_container(table)),
            Kind::Jugs | Kind::Tap => Self::Jugs(JugsTable::from_container(table)),
        }
    }

    /// The puzzle that the table is named for.
    pub fn kind(&self) -> Kind {
        if let Self::Stones(_) = self { Kind::Stones } else { Kind::Jugs }
    }

    /// The table's bound.
    pub fn max(&self) -> u32 {
        match self {
            Self::Stones(table) => table.max(),
            Self::Jugs(table) => table.max(),
        }
    }

    pub fn stones(&self) -> Result<&StonesTable<'a>, Error> {
        if let Self::Stones(table) = self { Ok(table) } else { Err(self.is_not(Kind::Stones)) }
    }

    pub fn jugs(&self) -> Result<&JugsTable<'a>, Error> {
        if let Self::Jugs(table) = self { Ok(table) } else { Err(self.is_not(Kind::Jugs)) }
    }

    fn is_not(&self, expected: Kind) -> Error {
        FormatError::OtherPuzzle { expected, found: self.kind() }.into()
    }

    /// Whether no pile or jug of a row is above the table's bound.
    #[inline]
    pub fn covers(&self, query: Query, row: Row) -> bool {
        query.sizes(&row).iter().all(|&size| size <= self.max())
    }

    /// The first shortest solution of a row, or `None` if there is none.
    pub fn solve_row(
        &self,
        query: Query,
        row @ [a, b, c]: Row,
    ) -> Result<Option<Vec<Move>>, Error> {
        fn moves<S>(steps: Vec<Step<S>>) -> Vec<Move> {
            steps.iter().map(|step| step.action).collect()
        }
        Ok(match query {
            // A search takes longest to find that there is nothing to find.
            _ if self.fewest(query, row)?.is_none() => None,
            Query::Stones => {
                let table = self.stones()?;
                stones::steps::solve(row, &|piles| large_piles::distance(table, piles))?.map(moves)
            }
            Query::Amounts => return self.solve_row(Query::EMPTY_A, row),
            Query::Jugs(full, goal) => steps::solve(row, full, goal).map(moves),
            Query::Tap(place) => steps::solve_with_tap([a, b], place.goal(c)).map(moves),
        })
    }

    /// The fewest moves for a row.
    pub fn fewest(&self, query: Query, row @ [a, b, c]: Row) -> Result<Option<u32>, Error> {
        match query {
            _ if !self.covers(query, row) => self.work_out(query, row),
            Query::Stones => self.stones()?.moves(a, b, c),
            Query::Amounts => self.fewest(Query::EMPTY_A, row),
            Query::Jugs(full, goal) => self.jugs()?.moves_from(a, b, c, full, goal),
            Query::Tap(place) => self.jugs()?.tap_moves_to(a, b, place.goal(c)),
        }
    }

    /// The same for a row that the table does not cover.
    #[inline(never)]
    fn work_out(&self, query: Query, row: Row) -> Result<Option<u32>, Error> {
        query.sizes(&row).iter().try_for_each(|&size| check_range([size], MAX_LITRES))?;
        if query == Query::Stones {
            return Ok(large_piles::distance(self.stones()?, row)?);
        }
        let ((jugs, goal), has_tap) = (with_full_c(&query, row), matches!(query, Query::Tap(_)));
        let (key, water) = key_and_water(jugs, has_tap);
        Ok(Formula::fewest(&euclid::entry(key), water, has_tap, goal))
    }

    /// Replaces `counts` with those of the rows, as far as the first that has none.
    pub fn fewest_of_all(
        &self,
        queries: Queries<'_>,
        rows: &[Row],
        counts: &mut Counts,
    ) -> Result<(), Error> {
        let found = self.look_up_all(queries, rows, counts);
        if !matches!(found, Err(Error::OutOfRange { .. })) {
            return found;
        }
        let found = self.look_up_all(queries, &self.with_stand_ins(queries.get(0), rows), counts);
        for (index, &row) in rows[..counts.len()].iter().enumerate() {
            if !self.covers(queries.get(index), row) {
                let count = self.work_out(queries.get(index), row);
                counts[index] = count.inspect_err(|_| counts.truncate(index))?;
            }
        }
        found
    }

    fn look_up_all(
        &self,
        queries: Queries<'_>,
        rows: &[Row],
        counts: &mut Counts,
    ) -> Result<(), Error> {
        match queries {
            Queries::Same(Query::Stones) => self.stones()?.count_rows(rows, counts),
            Queries::Same(Query::Amounts) => {
                self.look_up_all(Queries::Same(Query::EMPTY_A), rows, counts)
            }
            Queries::Same(Query::Jugs(full, goal)) => {
                self.jugs()?.count_alike(rows, false, full, goal, counts)
            }
            Queries::Same(Query::Tap(place)) => {
                self.jugs()?.count_alike(rows, true, Jug::C, with_third_jug(place.goal(0)), counts)
            }
            Queries::Each(each) => {
                let has_tap = matches!(each.first(), Some(Query::Tap(_)));
                self.jugs()?.count_rows(
                    rows,
                    has_tap,
                    #[inline(always)]
                    move |at, row| with_full_c(&each[at], row),
                    counts,
                )
            }
        }
    }

    /// Replaces `entries` with those of the rows, as far as the first that has none. Only
    /// [`pour_counts`](Self::pour_counts) may be given the entry of a row that is not covered.
    pub fn find_entries(&self, rows: &[Row], entries: &mut Vec<Walks>) -> Result<(), Error> {
        match self.jugs()?.find_walks(rows, entries) {
            Err(Error::OutOfRange { .. }) => {
                self.jugs()?.find_walks(&self.with_stand_ins(Query::Amounts, rows), entries)
            }
            found => found,
        }
    }

    /// The amounts of a row and their pours, given what [`find_entries`](Self::find_entries) found for it.
    #[inline(always)]
    pub fn pour_counts(&self, row: Row, entry: &Walks) -> PourCounts {
        match self {
            Self::Jugs(table) if self.covers(Query::Amounts, row) => {
                PourCounts::new(entry, row[2], table.instruction_limit)
            }
            _ => exact_pour_counts(row),
        }
    }

    /// The rows, with the smallest one in the place of each that the table does not cover. So the others
    /// are still looked up side by side.
    fn with_stand_ins(&self, query: Query, rows: &[Row]) -> Vec<Row> {
        rows.iter().map(|&row| if self.covers(query, row) { row } else { [1; 3] }).collect()
    }
}

/// Any puzzle of jugs as an entry answers it: three jugs of which C is full, and a goal.
#[inline(always)]
fn with_full_c(query: &Query, row: Row) -> (Row, Asked) {
    match *query {
        // The commonest query needs no swap.
        Query::Jugs(Jug::C, Goal::AnyJug(amount)) => (row, Formula::of(Goal::AnyJug(amount))),
        Query::Jugs(full, ref goal) => {
            (with_full_last(row, full), Formula::of(goal_with_full_last(*goal, full)))
        }
        // A branch on the place could not be predicted.
        Query::Tap(place) => {
            let formulas = Place::ALL.map(|place| Formula::of(with_third_jug(place.goal(0))).0);
            (row, (formulas[place as usize], [row[2], 0, 0]))
        }
        Query::Stones | Query::Amounts => (row, (Formula::A, [0; 3])),
    }
}

/// The amounts of jugs of any size, and their pours.
#[inline(never)]
pub fn exact_pour_counts(row: Row) -> PourCounts {
    PourCounts::exact(&euclid::entry(key(row)), row[2])
}
