//! The time and the stack that a run may take.

use std::time::Duration;

/// Online judges allow as much stack as memory, and stones has this much.
pub const STACK_BYTES: u64 = 512 << 20;

const DEFAULT_TIME: Duration = Duration::from_secs(2);

/// The time that a run has taken.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    /// By the clock.
    pub wall: Duration,
    /// `None` until the system has told it.
    pub cpu: Option<Duration>,
}

/// A limit that a run can pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// On CPU time.
    Cpu(Duration),
    /// On wall time.
    Wall(Duration),
}

/// Both limits.
pub struct TimeLimits {
    cpu: Duration,
    wall: Duration,
    /// A run that takes no longer is in time, however many cores it uses.
    free_wall: Duration,
}

impl TimeLimits {
    /// From `--cpu-limit` and `--time-limit`.
    pub fn new(cpu: Option<Duration>, wall: Option<Duration>) -> Self {
        let (cpu, free_wall) = match (cpu, wall) {
            (Some(cpu), _) => (cpu, Duration::ZERO),
            (None, Some(_)) => (Duration::MAX, Duration::ZERO),
            (None, None) => (DEFAULT_TIME, DEFAULT_TIME),
        };
        // A run that only waits must end too.
        let wall = wall.unwrap_or(cpu.max(Duration::from_secs(1)).saturating_mul(5));
        Self { cpu, wall, free_wall }
    }

    /// How much of the nearer limit a run has used.
    pub(super) fn share_of(&self, Spent { wall, cpu }: Spent) -> f64 {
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
