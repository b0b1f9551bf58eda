//! The columns that give each row a query of its own: `goal` and `full` for jugs, `in` for the tap.

use super::args::{QueryArgs, require_full_flag};
use super::input::{Batch, Header, RowError, column_name};
use super::range::require_few_steps;
use crate::common::question::{Place, Queries, Query, Row, require_full_jug};
use crate::common::rule;
use crate::table::format::Kind;
use crate::table::number::parse_whole;
use crate::table::text::{Excerpt, escape, parse_letter, shell_word};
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

impl GoalSource {
    /// The query of a row before its cells are read.
    fn query(self) -> Query {
        match self {
            Self::Flags(query) => query,
            Self::Column { full, .. } => Query::Jugs(full, Goal::AnyJug(0)),
        }
    }
}

/// Gives each row its query.
pub struct RowQueries {
    pub goals: GoalSource,
    /// The column `full` or `in`.
    pub rule_column: Option<usize>,
    pub has_full_flag: bool,
    pub has_steps: bool,
    /// No jug holds more.
    pub bound: u32,
}

impl RowQueries {
    /// Whether the answers are lists of amounts, and not counts.
    pub fn are_lists(&self) -> bool {
        matches!(self.goals, GoalSource::Flags(Query::Amounts))
    }

    /// What to ask of some rows from `first` on, how many those are, and why the next is wrong, if it
    /// is. `own` is room for a query of each.
    pub fn next_run<'a>(
        &self,
        batch: &Batch<'_>,
        first: usize,
        own: &'a mut Vec<Query>,
    ) -> (Queries<'a>, usize, Option<String>) {
        let rows = &batch.rows[first..];
        if let (GoalSource::Flags(query), None) = (self.goals, self.rule_column) {
            let may_refuse =
                self.has_steps || matches!(query, Query::Jugs(..)) && !self.has_full_flag;
            let mut checks =
                rows.iter().map(|&row| self.check(&query, row, false).err()).enumerate();
            let refused = may_refuse.then(|| checks.find(|(_, cause)| cause.is_some())).flatten();
            let (count, cause) = refused.unwrap_or((rows.len(), None));
            return (Queries::Same(query), count, cause);
        }
        // Changing a query in its place takes a fraction of the time of making one and moving it there.
        own.resize(own.len().max(rows.len()), self.goals.query());
        let (count, cause) = self.change_all(batch, first, own);
        (Queries::Each(&own[..count]), count, cause)
    }

    /// Changes each query as the cells of its row say, up to the first row that is wrong.
    #[inline(never)]
    fn change_all(
        &self,
        batch: &Batch<'_>,
        first: usize,
        queries: &mut [Query],
    ) -> (usize, Option<String>) {
        let change = |query: &mut Query, index: usize, row: Row, amount: Option<u32>| {
            if let (GoalSource::Column { column, .. }, Query::Jugs(_, goal)) =
                (self.goals, &mut *query)
            {
                match amount {
                    Some(amount) => *goal = Goal::AnyJug(amount),
                    None => *goal = self.goal(&batch.value(index, column))?,
                }
            }
            let rule =
                self.rule_column.map(|column| follow_rule(query, &batch.value(index, column)));
            self.check(query, row, rule.transpose()?.unwrap_or(false))
        };
        let rows = batch.rows[first..].iter().zip(&batch.amounts[first..]);
        for (count, (query, (&row, &amount))) in queries.iter_mut().zip(rows).enumerate() {
            if let Err(cause) = change(query, first + count, row, amount) {
                return (count, Some(cause));
            }
        }
        (batch.rows.len() - first, None)
    }

    #[inline(never)]
    fn goal(&self, text: &str) -> Result<Goal, String> {
        // No state of three jugs has two cells, so `4,0` is a number, as in any other column.
        Goal::parse(text, [None; 3], false, self.bound)
            .or_else(|bad| parse_whole(text, self.bound).map(Goal::AnyJug).or(Err(bad.to_string())))
    }

    /// Refuses a row that must name its full jug and does not, or that has too many steps.
    #[inline(always)]
    fn check(&self, query: &Query, row: Row, has_rule: bool) -> Result<(), String> {
        match query {
            Query::Amounts if self.has_steps => require_few_steps(row),
            Query::Jugs(..) if has_rule || self.has_full_flag => Ok(()),
            Query::Jugs(_, goal) if self.rule_column.is_some() => {
                require_full_jug(row, goal, |jug| format!("{jug} in the column full"))
            }
            Query::Jugs(_, goal) => require_full_flag(row, goal),
            _ => Ok(()),
        }
    }
}

/// Changes a query as a cell of the column `full` or `in` says, and tells whether that says anything.
/// An empty one gives the default.
#[inline(always)]
fn follow_rule(query: &mut Query, cell: &str) -> Result<bool, String> {
    let wrong = |name: &str, choices: &str| {
        format!("column {name} has {}, not {choices}", Excerpt::from(cell))
    };
    let jug = || match parse_letter(cell).and_then(|index| Jug::ALL.get(usize::from(index))) {
        Some(&jug) => Ok(jug),
        None if cell.is_empty() => Ok(Jug::C),
        None => Err(wrong("full", "a, b or c")),
    };
    match query {
        Query::Tap(place) => {
            let is_named = |it: &Place| cell.is_empty() || cell.eq_ignore_ascii_case(it.name());
            let named = Place::ALL.into_iter().find(is_named);
            *place = named.ok_or_else(|| wrong("in", "either, a, b or total"))?;
        }
        Query::Jugs(full, _) => *full = jug()?,
        _ if jug()? == Jug::C => {}
        _ => Err("with A or B full, a goal is needed, as the amounts are those of a full C")?,
    }
    Ok(!cell.is_empty())
}
