//! The time and the stack that a run may take, and the clock that times it.

use std::time::{Duration, Instant};

/// Online judges allow as much stack as memory, and stones has this much.
pub const STACK_BYTES: u64 = 512 << 20;

const DEFAULT_TIME: Duration = Duration::from_secs(2);
/// BOJ gives Python and Node three times as much, and 2 s more.
const INTERPRETER_TIME: Duration = Duration::from_secs(8);

/// The time that a run has taken.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub wall: Duration,
    /// `None` until the system has told it.
    pub cpu: Option<Duration>,
}

/// A limit that a run can pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    Cpu(Duration),
    Wall(Duration),
}

pub struct TimeLimits {
    cpu: Duration,
    wall: Duration,
    /// A run that takes no longer is in time, however many cores it uses.
    free_wall: Duration,
}

impl TimeLimits {
    /// From `--cpu-limit` and `--time-limit`.
    pub fn new(cpu: Option<Duration>, wall: Option<Duration>, is_interpreter: bool) -> Self {
        let (cpu, free_wall) = match (cpu, wall) {
            (Some(cpu), _) => (cpu, Duration::ZERO),
            (None, Some(_)) => (Duration::MAX, Duration::ZERO),
            (None, None) if is_interpreter => (INTERPRETER_TIME, Duration::ZERO),
            (None, None) => (DEFAULT_TIME, DEFAULT_TIME),
        };
        // A run that only waits must end too.
        let wall = wall.unwrap_or(cpu.max(Duration::from_secs(1)).saturating_mul(5));
        Self { cpu, wall, free_wall }
    }

    /// How much of the nearer limit a run has used.
    pub fn share_of(&self, Spent { wall, cpu }: Spent) -> f64 {
        cpu.unwrap_or_default().div_duration_f64(self.cpu).max(wall.div_duration_f64(self.wall))
    }

    /// The limit that a run has passed, if any.
    pub fn broken_by(&self, Spent { wall, cpu }: Spent) -> Option<Limit> {
        if cpu > Some(self.cpu) && wall >= self.free_wall {
            Some(Limit::Cpu(self.cpu))
        } else {
            (wall > self.wall).then_some(Limit::Wall(self.wall))
        }
    }
}

/// Ticks come every millisecond. After a longer gap than this, the judge was not running.
const LONGEST_TICK: Duration = Duration::from_millis(50);

/// Reading the CPU time lists every process. The shortest runs never need it.
const FIRST_READING: Duration = Duration::from_millis(10);
const BETWEEN_READINGS: Duration = Duration::from_millis(100);

pub struct Stopwatch {
    spent: Spent,
    last_tick: Instant,
    next_reading: Duration,
    cpu_at_start: Option<Duration>,
}

impl Stopwatch {
    /// For a process that has just started.
    pub fn start() -> Self {
        Self { cpu_at_start: Some(Duration::ZERO), ..Self::start_midway() }
    }

    /// For one that has run for a while. Its CPU time counts from the first reading.
    pub fn start_midway() -> Self {
        let (spent, last_tick) = (Spent::default(), Instant::now());
        Self { spent, last_tick, next_reading: FIRST_READING, cpu_at_start: None }
    }

    pub fn spent(&self) -> Spent {
        self.spent
    }

    /// Counts the time since the last tick.
    pub fn tick(&mut self, read_cpu: impl FnOnce() -> Option<Duration>) {
        let now = Instant::now();
        self.spent.wall += (now - self.last_tick).min(LONGEST_TICK);
        self.last_tick = now;
        if self.spent.wall >= self.next_reading {
            self.next_reading = self.spent.wall + BETWEEN_READINGS;
            self.note_cpu(read_cpu());
        }
    }

    /// Takes a reading of all the CPU time so far. One may miss a process, so the highest counts.
    pub fn note_cpu(&mut self, reading: Option<Duration>) {
        let since_start =
            reading.map(|total| total.saturating_sub(*self.cpu_at_start.get_or_insert(total)));
        self.spent.cpu = self.spent.cpu.max(since_start);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mix_of_flags_allows_the_times_in_the_manual() {
        let time = Duration::from_secs_f64;
        let [cpu, wall] = [Limit::Cpu, Limit::Wall].map(|limit| move |s: f64| Some(limit(time(s))));
        for (flags, cpu_spent, wall_spent, broken) in [
            ([None, None], 2.0, 10.0, None),
            ([None, None], 8.0, 1.9, None),
            ([None, None], 2.1, 2.1, cpu(2.0)),
            ([None, None], 0.0, 10.1, wall(10.0)),
            ([Some(2.0), None], 2.1, 0.6, cpu(2.0)),
            ([Some(3.0), None], 0.0, 15.1, wall(15.0)),
            ([Some(0.1), None], 0.0, 5.1, wall(5.0)),
            ([Some(1e19), None], 1e9, 1e9, None),
            ([None, Some(20.0)], 80.0, 20.0, None),
            ([None, Some(0.5)], 0.0, 0.6, wall(0.5)),
            ([Some(1.0), Some(60.0)], 1.0, 60.0, None),
            ([Some(1.0), Some(60.0)], 1.1, 0.6, cpu(1.0)),
            ([Some(9.0), Some(1.0)], 0.0, 1.1, wall(1.0)),
        ] {
            let limits = TimeLimits::new(flags[0].map(time), flags[1].map(time), false);
            let spent = Spent { cpu: Some(time(cpu_spent)), wall: time(wall_spent) };
            assert!(limits.broken_by(spent) == broken, "{flags:?}: {cpu_spent}, {wall_spent}");
        }
        let spent = |seconds: f64| Spent { cpu: Some(time(seconds)), wall: time(seconds) };
        let broken = |flag, seconds| TimeLimits::new(flag, None, true).broken_by(spent(seconds));
        assert!(broken(None, 8.0).is_none() && broken(None, 8.1) == cpu(8.0));
        assert!(broken(Some(time(1.0)), 1.1) == cpu(1.0));
    }
}
