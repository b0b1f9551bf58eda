//! The cases that a problem's constraints allow, up to a bound.

use std::iter;
use std::ops::RangeInclusive;

use smallvec::SmallVec;

use crate::problem::{Case, Problem, Text};

/// The cases that one run gets. Most problems have just one.
pub type Input = SmallVec<[Case; 1]>;

type Prefixes = Box<dyn Iterator<Item = Case> + Send>;

#[derive(Clone, Copy)]
pub struct Cases {
    pub problem: Problem,
    /// The largest pile or capacity.
    pub max: u32,
}

/// What makes one input smaller than another. Only the sum counts, and the rest settles ties.
pub fn size<const N: usize>(input: &[u32; N]) -> (u32, [u32; N]) {
    (input.iter().sum(), *input)
}

/// The same for a whole input, in which the number of cases counts first.
pub fn input_size(input: &[Case]) -> (usize, u32) {
    (input.len(), input.as_flattened().iter().sum())
}

impl Cases {
    /// Those that are tried in all their variety. Of any others, only a few large ones are.
    pub fn small(self) -> Self {
        let most = self.problem.bound.map_or(self.max, |_| self.problem.kind.default_max());
        Self { max: self.max.min(most), ..self }
    }

    pub fn has_large(self, input: &[Case]) -> bool {
        !input.iter().all(|case| self.small().contains(case))
    }

    /// The numbers that the problem has.
    pub fn numbers(self, case: &Case) -> &[u32] {
        &case[..self.problem.numbers.len()]
    }

    pub fn contains(self, case: &Case) -> bool {
        (0..case.len()).all(|at| self.range(at, *case).contains(&case[at]))
    }

    /// The nearest input, found by moving each number in turn into its range.
    pub fn nearest(self, wanted: Case) -> Case {
        (0..wanted.len()).fold(wanted, |case, at| {
            let (least, most) = self.range(at, case).into_inner();
            with(case, at, case[at].max(least).min(most))
        })
    }

    pub fn largest(self) -> Case {
        self.nearest([u32::MAX; _])
    }

    pub fn count(self) -> u64 {
        let last = self.problem.numbers.len() - 1;
        let prefixes = prefixes(last, move |at, case| self.range(at, case));
        prefixes.map(|case| self.range(last, case).count() as u64).sum()
    }

    /// Every input, in the order of [`size`].
    pub fn smallest_first(self) -> impl Iterator<Item = Case> + Send {
        let (largest, last) = (self.largest(), self.problem.numbers.len() - 1);
        (0..=size(&largest).0).flat_map(move |sum| {
            // The values that leave a part of the sum which the later numbers can make up.
            let choices = move |at: usize, case: Case| {
                let (least, most) = self.range(at, case).into_inner();
                let (left, room) = (sum - size(&case).0, largest[at + 1..].iter().sum());
                least.max(left.saturating_sub(room))..=most.min(left)
            };
            prefixes(last - 1, choices).flat_map(move |case| {
                choices(last - 1, case).filter_map(move |number| {
                    let case = with(case, last - 1, number);
                    let rest = sum - size(&case).0;
                    self.range(last, case).contains(&rest).then(|| with(case, last, rest))
                })
            })
        })
    }

    /// Adds an input as a solution reads it.
    pub fn push_text(self, input: &[Case], text: &mut Vec<u8>) {
        let numbers = input.iter().flat_map(|case| self.numbers(case)).copied();
        match self.problem.text {
            Text::OneLine => push_line(numbers, text),
            Text::Counted => {
                iter::once(input.len() as u32).chain(numbers).for_each(|it| push_line([it], text))
            }
        }
    }

    pub fn text(self, input: &[Case]) -> Vec<u8> {
        let mut text: Vec<u8> = Vec::new();
        self.push_text(input, &mut text);
        text
    }

    fn range(self, at: usize, case: Case) -> RangeInclusive<u32> {
        self.problem.numbers.get(at).map_or(0..=0, |constraint| constraint(self.max, case))
    }
}

/// Each way to choose the first `count` numbers, in order.
fn prefixes(
    count: usize,
    choices: impl Fn(usize, Case) -> RangeInclusive<u32> + Copy + Send + 'static,
) -> Prefixes {
    (0..count).fold(Box::new(iter::once(Case::default())), |shorter: Prefixes, at| {
        Box::new(shorter.flat_map(move |case| choices(at, case).map(move |it| with(case, at, it))))
    })
}

fn with(mut case: Case, at: usize, number: u32) -> Case {
    case[at] = number;
    case
}

/// Adds a line of one or more numbers.
pub fn push_line(numbers: impl IntoIterator<Item = u32>, text: &mut Vec<u8>) {
    for number in numbers {
        text.extend(itoa::Buffer::new().format(number).as_bytes());
        text.push(b' ');
    }
    text.pop();
    text.push(b'\n');
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::PROBLEMS;

    #[test]
    fn each_allowed_input_is_listed_once_and_counted() {
        for (problem, max) in PROBLEMS.into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 5)]) {
            let cases = Cases { problem, max };
            let mut all: Vec<Case> =
                prefixes(4, |_, _| 0..=12).filter(|it| cases.contains(it)).collect();
            all.sort_by_key(size);
            assert_eq!(cases.smallest_first().collect::<Vec<_>>(), all, "{}", problem.name);
            assert_eq!(cases.count(), all.len() as u64, "{}", problem.name);
        }
    }
}
