//! Looks for a smaller input that fails too: one with fewer cases, and then with smaller numbers.

use std::array::from_fn;
use std::iter;

use pourtable::common::error::CliError;

use super::fault::Fault;
use super::trials::Trials;
use crate::answers::Answers;
use crate::cases::{Cases, Input, input_size, size};
use crate::problem::Case;
use crate::selection::Selection;

/// The search starts with this much of the selection, whatever `--runs` is.
const FIRST_CHOICES: usize = 500;
/// It also tries the very smallest cases: this many are all the piles with a sum up to 10.
const SMALLEST: usize = 120;
/// When no nearby input fails, it takes a batch of fresh cases from this much of the selection.
pub const RESERVE: usize = 50_000;
const BATCH: usize = 200;
/// After these many more runs, it stops lowering numbers. A run with large ones may take seconds.
const MAX_RUNS: u64 = 1000;
const MAX_LARGE_RUNS: u64 = 40;

/// A failure as small as can be found, or `None` if the run turns out only to have been held up.
pub fn shrink(
    trials: &mut Trials<'_>,
    first: Fault,
    selection: &Selection,
    answers: &Answers<'_>,
) -> Result<Option<Fault>, CliError> {
    let mut search = Search { trials, first: &first, smaller: None };
    while search.try_all(fewer_cases(&search.fault().input))? {}
    // Before a large input, hundreds of small ones have passed.
    if !answers.cases.has_large(&search.fault().input) {
        let likely =
            selection.cases.iter().take(FIRST_CHOICES).chain(&selection.thresholds).copied();
        let likely = likely.chain(answers.cases.small().smallest_first().take(SMALLEST));
        let count = search.fault().input.len();
        search.try_all(likely.map(|case| Input::from_elem(case, count)).collect())?;
    }
    // By now, whatever held a run up may have gone.
    let mut faults = search.smaller.into_iter().chain([first]);
    let Some(fault) = faults.find_map(|fault| trials.confirm(fault).transpose()).transpose()?
    else {
        return Ok(None);
    };
    // Going on would end just over the limit, where the failure is hard to repeat.
    if fault.kind.is_limit() {
        return Ok(Some(fault));
    }
    let mut search = Search { trials, first: &fault, smaller: None };
    search.bisect(selection, answers)?;
    search.lower(selection, answers.cases)?;
    Ok(search.smaller.or(Some(fault)))
}

struct Search<'a, 'b> {
    trials: &'a mut Trials<'b>,
    first: &'a Fault,
    smaller: Option<Fault>,
}

impl Search<'_, '_> {
    /// The smallest so far.
    fn fault(&self) -> &Fault {
        self.smaller.as_ref().unwrap_or(self.first)
    }

    fn try_all(&mut self, candidates: Vec<Input>) -> Result<bool, CliError> {
        self.try_smallest(candidates, u64::MAX)
    }

    /// Tries up to `most` of the candidates that are new and smaller, smallest first, until one fails.
    fn try_smallest(&mut self, mut candidates: Vec<Input>, most: u64) -> Result<bool, CliError> {
        candidates.retain(|input| self.is_candidate(input));
        candidates
            .sort_unstable_by(|one, other| (input_size(one), one).cmp(&(input_size(other), other)));
        candidates.dedup();
        candidates.truncate(most.try_into().unwrap_or(usize::MAX));
        let fault = self.smaller.as_ref().unwrap_or(self.first);
        let found = self.trials.replacement(fault, &candidates)?;
        Ok(found.map(|fault| self.smaller = Some(fault)).is_some())
    }

    fn is_candidate(&self, input: &Input) -> bool {
        input_size(input) < input_size(&self.fault().input) && !self.trials.has_tried(input)
    }

    /// Finds the least size in which a large case of the same shape fails, as an array or a count that is
    /// too small fails in every size above some.
    fn bisect(&mut self, selection: &Selection, answers: &Answers<'_>) -> Result<(), CliError> {
        let large = selection.large.iter().find(|large| self.fault().input.contains(&large.case));
        let Some(mut failing) = large.copied() else { return Ok(()) };
        let mut passing = answers.cases.small().max;
        while passing + 1 < failing.size {
            let size = passing.midpoint(failing.size);
            match failing.resized(answers, size)? {
                Some(it)
                    if self.try_all(vec![replaced(
                        &self.fault().input,
                        failing.case,
                        it.case,
                    )])? =>
                {
                    failing = it;
                }
                _ => passing = size,
            }
        }
        Ok(())
    }

    /// Goes from each failure to the smallest near it, until there is none.
    fn lower(&mut self, selection: &Selection, cases: Cases) -> Result<(), CliError> {
        let start = self.trials.runs();
        loop {
            let input = self.fault().input.clone();
            let most = if cases.has_large(&input) { MAX_LARGE_RUNS } else { MAX_RUNS };
            let left = most.saturating_sub(self.trials.runs() - start);
            let mut near = fewer_cases(&input);
            for &case in &input {
                near.extend(lowered(case, cases).map(|smaller| replaced(&input, case, smaller)));
            }
            if self.try_smallest(near, left)? {
                continue;
            }
            let (&[case], 1.., false) = (&input[..], left, cases.has_large(&input)) else {
                return Ok(());
            };
            // Far smaller cases have had their turn, and would crowd the others out.
            let fresh =
                selection.cases.iter().take(RESERVE).filter(|it| size(it).0 >= size(&case).0 / 2);
            let fresh = fresh.map(|&it| Input::from([it])).filter(|input| self.is_candidate(input));
            if !self.try_all(fresh.take(BATCH).collect())? {
                return Ok(());
            }
        }
    }
}

/// Each case alone, each two neighbours, either half, and all cases but one.
fn fewer_cases(input: &[Case]) -> Vec<Input> {
    let parts =
        input.chunks(1).chain(input.windows(2)).chain(input.chunks(input.len().div_ceil(2)));
    let all_but = |at: usize| Input::from([&input[..at], &input[at + 1..]].concat());
    parts
        .map(Input::from)
        .chain((0..input.len()).map(all_but))
        .filter(|it| !it.is_empty())
        .collect()
}

/// A failure may need a case to come twice, so each of its copies changes.
fn replaced(input: &[Case], old: Case, new: Case) -> Input {
    input.iter().map(|&case| if case == old { new } else { case }).collect()
}

/// Cases like this one but smaller: with no common factor, or with any of its numbers halved or lowered.
fn lowered(case: Case, cases: Cases) -> impl Iterator<Item = Case> {
    // Steps of 3 keep the sum of the piles a multiple of 3.
    const STEPS: [u32; 7] = [1, 2, 3, 12, 48, 192, u32::MAX];
    let common_factor = case.into_iter().fold(0, num_integer::gcd);
    let changed = (1..1_u32 << cases.problem.numbers.len()).flat_map(move |subset| {
        let only =
            move |new: Case| from_fn(|at| if subset >> at & 1 == 1 { new[at] } else { case[at] });
        let stepped = STEPS.map(|step| case.map(|number| number.saturating_sub(step)));
        stepped.into_iter().chain([case.map(|number| number.div_ceil(2))]).map(only)
    });
    iter::once(case.map(|number| number / common_factor))
        .chain(changed)
        .map(move |it| cases.nearest(it))
}
