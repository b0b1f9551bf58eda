//! The limit on the stack, which solutions inherit from the judge.

use rustix::process::{self, Resource, Rlimit};

/// Raises the limit to `bytes`, or as near as the system permits.
pub fn widen(bytes: u64) {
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

/// The limit in bytes, if there is one.
pub fn size() -> Option<u64> {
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
