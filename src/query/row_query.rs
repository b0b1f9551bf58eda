//! The columns that give each row a query of its own: `goal` and `full` for jugs, `in` for the tap.

use clap::ValueEnum;

use super::args::{QueryArgs, require_full_flag};
use super::input::{Batch, Cells, Header, RowError, column_name};
use crate::common::question::{Place, Queries, Query, Row, require_full_jug};
use crate::common::rule;
use crate::table::format::Kind;
use crate::table::number::parse_whole;
use crate::table::text::{Excerpt, escape, shell_word};
use crate::{Goal, Jug};

/// The names of those columns, as far as they are read.
pub struct QueryNames {
    goal: Option<String>,
    /// `full` or `in`.
    rule: Option<String>,
    /// The value of `--columns` that would leave other rules unread, unless that flag is given.
    unnamed: Option<String>,
}

impl QueryNames {
    /// With `--columns`, which gives the `three`, `goal` is not read, and a flag wins over its column.
    pub fn new(args: &QueryArgs, three: &[String; 3], has_columns: bool) -> Self {
        let (goal, rule) = match args.kind {
            Kind::Stones => (None, None),
            Kind::Jugs => {
                (args.goal_column.as_deref().or((!has_columns).then_some("goal")), Some(rule::FULL))
            }
            Kind::Tap => (None, Some(rule::IN)),
        };
        let (goal, has_flag) = (goal.map(column_name), args.full.is_some() || args.place.is_some());
        let is_taken = |name: &String| three.contains(name) || goal.as_ref() == Some(name);
        let rule =
            rule.map(String::from).filter(|name| !(is_taken(name) || has_columns && has_flag));
        Self { goal, rule, unnamed: (!has_columns).then(|| three.join(",")) }
    }

    pub fn all(&self) -> Vec<String> {
        self.goal.iter().chain(&self.rule).cloned().collect()
    }

    /// Where the column of goals is, and that of the rule.
    pub fn find(&self, args: &QueryArgs, header: &Header) -> Result<[Option<usize>; 2], RowError> {
        let find = |name: &Option<String>, has_flag: bool| {
            let Some(name) = name else { return Ok(None) };
            match header.column(name)? {
                Some(_) if has_flag => Err(RowError::Other(format!(
                    "both --{name} and the column {name} are given: \
                     leave out the flag, or name the columns to read with --columns"
                ))),
                column => Ok(column),
            }
        };
        let goal = find(&self.goal, args.goal.is_some())?;
        if let (Some(name), Some(_), None) = (&self.goal, &args.goal_column, goal) {
            return Err(RowError::Other(format!("no header names {}", escape(name.as_bytes()))));
        }
        if args.kind == Kind::Tap || args.goal.is_some() || goal.is_some() {
            self.refuse_other_rules(args.kind, header, goal.and(self.goal.as_deref()))?;
        }
        Ok([goal, find(&self.rule, args.full.is_some() || args.place.is_some())?])
    }

    /// Refuses a column by which `grade` would take a row for another puzzle.
    fn refuse_other_rules(
        &self,
        kind: Kind,
        header: &Header,
        goal: Option<&str>,
    ) -> Result<(), RowError> {
        let unread = header.names.iter().enumerate().filter(|&(column, _)| !header.reads(column));
        let mut names = unread.map(|(_, name)| name.trim_matches(|it: char| !it.is_alphanumeric()));
        let other =
            names.find(|it| rule::beyond_rows(kind).iter().any(|name| rule::is_name(it, name)));
        let (Some(other), Some(three)) = (other, &self.unnamed) else { return Ok(()) };
        let goal = goal.map(|name| format!(" --goal-column {}", shell_word(name)));
        Err(RowError::Other(format!(
            "the column {other} may change the puzzle, and `pourtable {kind}` does not follow it: \
             use `pourtable-lab solve` for such rules, or leave it unread with --columns {}{}",
            shell_word(three),
            goal.unwrap_or_default(),
        )))
    }
}

/// Where the rows' goals come from.
#[derive(Clone, Copy)]
pub enum GoalSource {
    /// The flags give all rows this query, which may need no goal.
    Flags(Query),
    /// Each row of jugs has its goal in this column.
    Column { column: usize, full: Jug },
}

/// Gives each row its query.
pub struct RowQueries {
    pub goals: GoalSource,
    /// The column `full` or `in`.
    pub rule_column: Option<usize>,
    pub has_full_flag: bool,
    /// No jug holds more.
    pub bound: u32,
}

/// Room for what each row of a run asks.
#[derive(Default)]
pub struct OwnQueries {
    amounts: Vec<u32>,
    queries: Vec<Query>,
}

impl RowQueries {
    /// Whether the answers are lists of amounts, and not counts.
    pub fn are_lists(&self) -> bool {
        matches!(self.goals, GoalSource::Flags(Query::Amounts))
    }

    /// What to ask of some rows from `first` on, how many those are, and why the next is wrong, if it
    /// is.
    pub fn next_run<'a>(
        &self,
        batch: &Batch<'_>,
        first: usize,
        own: &'a mut OwnQueries,
    ) -> (Queries<'a>, usize, Option<String>) {
        let (rows, amounts) = (&batch.rows[first..], &batch.amounts[first..]);
        let (queries, count) = match (self.goals, self.rule_column) {
            (GoalSource::Flags(query @ Query::Jugs(..)), None) if !self.has_full_flag => {
                (Queries::Same(query), rows.len())
            }
            (GoalSource::Flags(query), None) => return (Queries::Same(query), rows.len(), None),
            // A column of goals comes first among the others.
            (GoalSource::Column { full, .. }, None) if amounts[0].is_some() => {
                let count = amounts.iter().take_while(|amount| amount.is_some()).count();
                own.amounts.clear();
                own.amounts.extend(amounts[..count].iter().map(|it| it.map_or(0, u32::from)));
                (Queries::Amounts(full, &own.amounts), count)
            }
            (_, rule) => {
                own.queries.clear();
                let mut slow = (first..)
                    .zip(rows)
                    .zip(amounts)
                    .take_while(|(_, amount)| rule.is_some() || amount.is_none());
                let wrong = slow.find_map(|((index, &row), _)| {
                    let cells = batch.header.split(batch.record(index).1);
                    self.query(row, &cells).map(|query| own.queries.push(query)).err()
                });
                return (Queries::Each(&own.queries), own.queries.len(), wrong);
            }
        };
        // Only a row with a jug as large as C can be in doubt.
        let close = rows[..count].iter().enumerate().filter(|(_, [a, b, c])| a.max(b) >= c);
        let mut checks =
            close.map(|(index, &row)| (index, self.checked(queries.get(index), row).err()));
        let (count, wrong) = checks.find(|(_, wrong)| wrong.is_some()).unwrap_or((count, None));
        (queries, count, wrong)
    }

    /// The query of the flags, changed as a record's cells say.
    pub fn query(&self, row: Row, cells: &Cells<'_>) -> Result<Query, String> {
        let query = match self.goals {
            GoalSource::Flags(query) => query,
            GoalSource::Column { column, full } => {
                Query::Jugs(full, self.goal(&cells.value(column))?)
            }
        };
        // An empty cell leaves the default.
        match self.rule_column.map(|column| cells.value(column)).filter(|rule| !rule.is_empty()) {
            Some(rule) => with_rule(query, &rule),
            None => self.checked(query, row),
        }
    }

    fn goal(&self, text: &str) -> Result<Goal, String> {
        // No state of three jugs has two cells, so `4,0` is a number, as in any other column.
        Goal::parse(text, 3, false, self.bound)
            .or_else(|bad| parse_whole(text, self.bound).map(Goal::AnyJug).or(Err(bad.to_string())))
    }

    /// The query of a row that names no full jug, unless it must.
    fn checked(&self, query: Query, row: Row) -> Result<Query, String> {
        match (query, self.rule_column) {
            (Query::Jugs(_, goal), Some(_)) => {
                require_full_jug(row, &goal, |jug| format!("{jug} in the column full"))?;
            }
            (Query::Jugs(_, goal), _) if !self.has_full_flag => require_full_flag(row, &goal)?,
            _ => {}
        }
        Ok(query)
    }
}

/// A query, changed as a cell of the column `full` or `in` says.
fn with_rule(query: Query, cell: &str) -> Result<Query, String> {
    let wrong = |name: &str, choices: &str| {
        format!("column {name} has {}, not {choices}", Excerpt::from(cell))
    };
    let jug = || Jug::from_str(cell, true).map_err(|_| wrong("full", "a, b or c"));
    match query {
        Query::Tap(_) => Place::from_str(cell, true)
            .map(Query::Tap)
            .map_err(|_| wrong("in", "either, a, b or total")),
        Query::Jugs(_, goal) => Ok(Query::Jugs(jug()?, goal)),
        _ if jug()? == Jug::C => Ok(query),
        _ => Err("with A or B full, a goal is needed, as the amounts are those of a full C".into()),
    }
}
