//! What the judge needs from a Unix system.

mod job;
mod processes;
mod signals;
mod supervisor;

pub use job::{Job, touched_bad_memory, was_killed};
use rustix::process::{self, Resource, Rlimit};
pub use signals::Signals;
pub use supervisor::Supervisor;

/// Raises the stack limit, which solutions inherit, to `bytes` or as near as the system permits.
pub fn widen_stack(bytes: u64) {
    let Rlimit { current, maximum } = process::getrlimit(Resource::Stack);
    let wider = match maximum {
        Some(maximum) => Some(maximum.min(bytes)),
        // glibc reserves the whole limit for each new thread, but only a few MB if there is none.
        None if is_memory_limited() => None,
        // With no limit, endless recursion would take all the memory there is.
        None => Some(bytes),
    };
    if current.is_some_and(|current| current < bytes) {
        let _ = process::setrlimit(Resource::Stack, Rlimit { current: wider, maximum });
    }
}

/// The stack limit in bytes, if there is one.
pub fn stack_size() -> Option<u64> {
    process::getrlimit(Resource::Stack).current
}

/// Whether a stack that is only reserved counts against a limit, as after `ulimit -v`.
pub fn is_memory_limited() -> bool {
    // Other systems may limit data by default, and give threads a stack of a fixed size.
    cfg!(target_os = "linux")
        && [Resource::As, Resource::Data]
            .into_iter()
            .any(|resource| process::getrlimit(resource).current.is_some())
}
