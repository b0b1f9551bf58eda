//! Puts a query to the table that answers it.

use super::question::{Queries, Query};
use crate::table::format::{Container, FormatError, Kind};
use crate::table::jugs::batch::Goals;
use crate::{Error, JugsTable, Move, Step, StonesTable};

/// The table of one puzzle. A query of the other is an error.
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

    /// Whether the table holds move counts. Version 1 of jugs does not, so each takes a search.
    pub fn has_counts(&self) -> bool {
        !matches!(self, Self::Jugs(table) if !table.has_pours)
    }

    /// The first shortest solution of a row, or `None` if there is none.
    pub fn solve_row(
        &self,
        query: Query,
        row @ [a, b, c]: [u32; 3],
    ) -> Result<Option<Vec<Move>>, Error> {
        fn moves<S>(steps: Vec<Step<S>>) -> Vec<Move> {
            steps.iter().map(|step| step.action).collect()
        }
        Ok(match query {
            // A search takes longest to find that there is nothing to find.
            _ if self.look_up(query, row)?.is_none() => None,
            Query::Stones => self.stones()?.steps(a, b, c)?.map(moves),
            Query::Amounts => return self.solve_row(Query::EMPTY_A, row),
            Query::Jugs(full, goal) => self.jugs()?.steps_from(a, b, c, full, goal)?.map(moves),
            Query::Tap(place) => self.jugs()?.tap_steps_to(a, b, place.goal(c))?.map(moves),
        })
    }

    /// The fewest moves for a row, from the table.
    pub fn look_up(&self, query: Query, [a, b, c]: [u32; 3]) -> Result<Option<u32>, Error> {
        match query {
            Query::Stones => self.stones()?.moves(a, b, c),
            Query::Amounts => self.look_up(Query::EMPTY_A, [a, b, c]),
            Query::Jugs(full, goal) => self.jugs()?.moves_from(a, b, c, full, goal),
            Query::Tap(place) => self.jugs()?.tap_moves_to(a, b, place.goal(c)),
        }
    }

    /// Replaces `counts` with those of the rows, as far as the first that has none.
    pub fn look_up_all(
        &self,
        queries: Queries<'_>,
        rows: &[[u32; 3]],
        counts: &mut Vec<Option<u32>>,
    ) -> Result<(), Error> {
        match queries {
            Queries::Same(Query::Stones) => self.stones()?.count_rows(rows, counts),
            Queries::Same(Query::Amounts) => {
                self.look_up_all(Queries::Same(Query::EMPTY_A), rows, counts)
            }
            Queries::Same(Query::Jugs(full, goal)) => {
                self.jugs()?.count_rows(rows, full, Goals::Same(goal), counts)
            }
            Queries::Same(Query::Tap(place)) => {
                self.jugs()?.count_tap_rows(rows, &|amount| place.goal(amount), counts)
            }
            Queries::Amounts(full, amounts) => {
                self.jugs()?.count_rows(rows, full, Goals::Amounts(amounts), counts)
            }
            // Rows of several kinds cannot share a formula.
            Queries::Each(queries) => {
                counts.clear();
                let mut found =
                    queries.iter().zip(rows).map(|(&query, &row)| self.look_up(query, row));
                found.try_for_each(|count| count.map(|count| counts.push(count)))
            }
        }
    }
}
