//! The time, the memory and the stack that a run may take, and what measures it.

use std::time::{Duration, Instant};

/// Online judges allow as much stack as memory, and stones has this much.
pub const STACK_BYTES: u64 = 512 << 20;

const DEFAULT_TIME: Duration = Duration::from_secs(2);
/// BOJ gives Python and Node three times as much, and 2 s more.
pub const INTERPRETER_TIME: Duration = Duration::from_secs(8);
/// It gives Java twice as much, and 1 s more.
pub const JAVA_TIME: Duration = Duration::from_secs(5);

/// The bytes in one of the judges' megabytes.
pub const MEGABYTE: u64 = 1 << 20;

/// What the system tells of a run's processes together.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// What a run has taken.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub wall: Duration,
    /// `None` until the system has told it.
    pub cpu: Option<Duration>,
    /// The most resident bytes that were seen.
    pub memory: u64,
}

/// A limit on time that a run can pass.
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
    /// From `--cpu-limit` and `--time-limit`, and the CPU time of a language that gets more than others.
    pub fn new(cpu: Option<Duration>, wall: Option<Duration>, language: Option<Duration>) -> Self {
        let (cpu, free_wall) = match (cpu, wall, language) {
            (Some(cpu), ..) | (None, None, Some(cpu)) => (cpu, Duration::ZERO),
            (None, Some(_), _) => (Duration::MAX, Duration::ZERO),
            (None, None, None) => (DEFAULT_TIME, DEFAULT_TIME),
        };
        // A run that only waits must end too.
        let wall = wall.unwrap_or(cpu.max(Duration::from_secs(1)).saturating_mul(5));
        Self { cpu, wall, free_wall }
    }

    /// How much of the nearer limit a run has used.
    pub fn share_of(&self, Spent { wall, cpu, .. }: Spent) -> f64 {
        cpu.unwrap_or_default().div_duration_f64(self.cpu).max(wall.div_duration_f64(self.wall))
    }

    /// The limit that a run has passed, if any.
    pub fn broken_by(&self, Spent { wall, cpu, .. }: Spent) -> Option<Limit> {
        if cpu > Some(self.cpu) && wall >= self.free_wall {
            Some(Limit::Cpu(self.cpu))
        } else {
            (wall > self.wall).then_some(Limit::Wall(self.wall))
        }
    }
}

/// Ticks come every millisecond. After a longer gap than this, the judge was not running.
const LONGEST_TICK: Duration = Duration::from_millis(50);

/// A reading lists every process. The shortest runs never need one, and between two of them a run can
/// fill about 100 MB.
const FIRST_READING: Duration = Duration::from_millis(10);
const BETWEEN_READINGS: Duration = Duration::from_millis(25);

pub struct Meter {
    spent: Spent,
    last_tick: Instant,
    next_reading: Duration,
    cpu_at_start: Option<Duration>,
}

impl Meter {
    /// For a process that has just started.
    pub fn start() -> Self {
        let (spent, last_tick) = (Spent::default(), Instant::now());
        Self { spent, last_tick, next_reading: FIRST_READING, cpu_at_start: Some(Duration::ZERO) }
    }

    /// Counts the times anew, and the CPU time from the next reading on. The readings go on as before, or a
    /// solution that keeps answering would never have its memory read.
    pub fn restart_clock(&mut self) {
        self.next_reading = self.next_reading.saturating_sub(self.spent.wall);
        (self.spent, self.cpu_at_start) =
            (Spent { memory: self.spent.memory, ..Spent::default() }, None);
    }

    pub fn spent(&self) -> Spent {
        self.spent
    }

    /// Counts the time since the last tick.
    pub fn tick(&mut self, read: impl FnOnce() -> Option<Usage>) {
        let now = Instant::now();
        self.spent.wall += (now - self.last_tick).min(LONGEST_TICK);
        self.last_tick = now;
        if self.spent.wall >= self.next_reading {
            self.next_reading = self.spent.wall + BETWEEN_READINGS;
            self.note(read());
        }
    }

    /// Takes a reading, which has all the CPU time so far. One may miss a process, so the highest counts.
    pub fn note(&mut self, reading: Option<Usage>) {
        let Some(Usage { cpu, memory }) = reading else { return };
        let since_start = cpu.saturating_sub(*self.cpu_at_start.get_or_insert(cpu));
        self.spent.cpu = self.spent.cpu.max(Some(since_start));
        self.spent.memory = self.spent.memory.max(memory);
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
            let limits = TimeLimits::new(flags[0].map(time), flags[1].map(time), None);
            let spent = Spent { cpu: Some(time(cpu_spent)), wall: time(wall_spent), memory: 0 };
            assert!(limits.broken_by(spent) == broken, "{flags:?}: {cpu_spent}, {wall_spent}");
        }
        let spent =
            |seconds: f64| Spent { cpu: Some(time(seconds)), wall: time(seconds), memory: 0 };
        let broken = |flag, seconds| {
            TimeLimits::new(flag, None, Some(INTERPRETER_TIME)).broken_by(spent(seconds))
        };
        assert!(broken(None, 8.0).is_none() && broken(None, 8.1) == cpu(8.0));
        assert!(broken(Some(time(1.0)), 1.1) == cpu(1.0));
    }
}
