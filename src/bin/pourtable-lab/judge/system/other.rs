//! Starts and stops solutions where there are no process groups. Ctrl-C reaches them directly.

use std::io;
use std::process::{Child, Command, ExitStatus};

use pourtable::internal::cli::failure::Failure;

pub struct Supervisor;

impl Supervisor {
    pub fn watch<T>(work: impl FnOnce(&Self) -> Result<T, Failure>) -> Result<T, Failure> {
        work(&Self)
    }

    pub fn is_interrupted(&self) -> bool {
        false
    }
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn has_exited(child: &mut Child) -> io::Result<bool> {
    Ok(child.try_wait()?.is_some())
}

/// Kills the child, but not what it started.
pub fn kill_all(child: &mut Child) -> io::Result<ExitStatus> {
    let _ = child.kill();
    child.wait()
}
