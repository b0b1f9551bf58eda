//! Makes inputs of cases. Where a problem takes several at once, a solution may keep something from one
//! to the next, so those come with repeats, and with unsolvable ones among the others.

use pourtable::Error;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::answers::Answers;
use crate::cases::Input;
use crate::problem::{Case, MAX_CASES, Text};
use crate::random::Random;

/// The number of cases in each input, in turn. Every third turn, the last is as many as are allowed.
const COUNTS: [usize; 8] = [2, 4, 1, 5, 3, 8, 4, 12];

pub struct Grouper<'a> {
    answers: &'a Answers<'a>,
    random: Random,
    /// The cases so far that have no solution, and those that have one.
    met: [Vec<Case>; 2],
}

impl<'a> Grouper<'a> {
    pub fn new(answers: &'a Answers<'a>, random: Random) -> Self {
        Self { answers, random, met: Default::default() }
    }

    /// Up to `count` inputs. Each has the next of these cases, and perhaps some earlier ones.
    pub fn small_inputs(&mut self, cases: &[Case], count: usize) -> Result<Vec<Input>, Error> {
        let problem = self.answers.cases.problem;
        if problem.text == Text::OneLine {
            return Ok(cases.iter().take(count).map(|&case| Input::from([case])).collect());
        }
        // The statement gives its samples as one input.
        let samples = cases.iter().take_while(|case| problem.samples.contains(case)).count();
        let (first, rest) = cases.split_at(samples.max(1));
        let mut inputs: Vec<Input> = vec![first.into()];
        first.iter().try_for_each(|&case| self.meet(case))?;
        for (turn, &case) in rest.iter().take(count - 1).enumerate() {
            let is_longest = (turn + 1).is_multiple_of(3 * COUNTS.len());
            self.meet(case)?;
            inputs.push(
                self.group(case, if is_longest { MAX_CASES } else { COUNTS[turn % COUNTS.len()] }),
            );
        }
        Ok(inputs)
    }

    /// It has its large case at most twice, so that a plain BFS stays in time.
    pub fn large_input(&mut self, case: Case) -> Input {
        self.group(case, if self.answers.cases.problem.text == Text::Counted { 4 } else { 1 })
    }

    fn meet(&mut self, case: Case) -> Result<(), Error> {
        self.met[usize::from(self.answers.fewest(case)?.is_some())].push(case);
        Ok(())
    }

    /// `count` cases in a random order: this one, an unsolvable one, this one again, and any others.
    fn group(&mut self, case: Case, count: usize) -> Input {
        let pick = |place: usize| {
            let is_solvable = place > 1 && self.random.random_ratio(3, 4);
            let earlier = self.met[usize::from(is_solvable)].choose(&mut self.random);
            earlier.copied().filter(|_| place != 0 && place != 2).unwrap_or(case)
        };
        let mut input: Input = (0..count).map(pick).collect();
        input.shuffle(&mut self.random);
        input
    }
}
