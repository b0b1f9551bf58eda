//! Times a run, and leaves out the time for which the judge was suspended.

use std::time::{Duration, Instant};

use super::limits::Spent;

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
