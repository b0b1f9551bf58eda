//! The columns that give each row a query of its own: `goal` and `full` for jugs, `in` for the tap.

use clap::ValueEnum;

use super::query_args::QueryArgs;
use crate::format::Kind;
use crate::internal::input::{Cells, Header, RowError, column_name};
use crate::internal::puzzle::Query;
use crate::number::parse_whole;
use crate::text::{Excerpt, escape};
use crate::{Goal, Jug};

/// Where those columns are.
pub struct QueryColumns {
    pub goal: Option<usize>,
    full: Option<usize>,
    place: Option<usize>,
}

impl QueryColumns {
    /// Finds the column that `--goal-column` names and, with `by_name`, those with the usual names.
    #[cold]
    pub fn find(args: &QueryArgs, header: &Header, by_name: bool) -> Result<Self, RowError> {
        let find = |kind: Kind, name: &str, has_flag: bool| match header.column(name) {
            _ if kind != args.kind || !by_name => Ok(None),
            Ok(Some(_)) if has_flag => Err(RowError::Other(format!(
                "both --{name} and the column {name} are given: \
                 leave out the flag, or name the columns to read with --columns"
            ))),
            column => column,
        };
        let goal = match args.goal_column.as_deref().map(column_name) {
            Some(name) if args.kind == Kind::Jugs => {
                let missing =
                    || RowError::Other(format!("no header names {}", escape(name.as_bytes())));
                Some(header.column(&name)?.filter(|_| header.line.is_some()).ok_or_else(missing)?)
            }
            _ => find(Kind::Jugs, "goal", args.goal.is_some())?,
        };
        let full = find(Kind::Jugs, "full", args.full.is_some())?;
        Ok(Self { goal, full, place: find(Kind::Tap, "in", args.place.is_some())? })
    }

    /// Whether a column is read that never holds a number.
    pub fn has_words(&self) -> bool {
        self.full.or(self.place).is_some()
    }

    /// The query of the flags, changed as a record's cells say. No jug holds more than `bound`.
    pub fn query(&self, mut query: Query, cells: &Cells, bound: u32) -> Result<Query, String> {
        if let (Some(column), Query::Jugs(_, goal)) = (self.goal, &mut query) {
            // No state of three jugs has two cells, so `4,0` is a number, as in any other column.
            let text = cells.value(column);
            *goal = (parse_whole(&text, bound).map(Goal::AnyJug))
                .or_else(|_| Goal::parse(&text, 3, false, bound).map_err(|bad| bad.to_string()))?;
        }
        match (&mut query, choice(cells, self.full, "full", "a, b or c")?) {
            (Query::Jugs(full, _), Some(jug)) => *full = jug,
            (_, Some(Jug::A | Jug::B)) => {
                return Err(
                    "with A or B full, a goal is needed, as the amounts are those of a full C"
                        .into(),
                );
            }
            _ => {}
        }
        Ok(choice(cells, self.place, "in", "either, a, b or total")?.map_or(query, Query::Tap))
    }
}

/// Reads a cell as the value of the flag with its column's name. An empty cell leaves the default.
fn choice<T: ValueEnum>(
    cells: &Cells,
    column: Option<usize>,
    name: &str,
    choices: &str,
) -> Result<Option<T>, String> {
    let value = column.map(|column| cells.value(column)).filter(|value| !value.is_empty());
    let wrong = |value: &str| format!("column {name} has {}, not {choices}", Excerpt::from(value));
    value.map(|value| T::from_str(&value, true).map_err(|_| wrong(&value))).transpose()
}
