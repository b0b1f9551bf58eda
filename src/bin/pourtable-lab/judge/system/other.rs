//! Starts and stops solutions where there are no process groups, and no limits to set.
//! Ctrl-C reaches them directly. Each item is explained in `unix/`.

use std::io;
use std::marker::PhantomData;
use std::process::{Child, Command, ExitStatus};

use pourtable::common::error::CliError;

use crate::judge::limits::Usage;

pub struct Signals;

impl Signals {
    pub fn hold<T>(work: impl FnOnce(&Self) -> Result<T, CliError>) -> Result<T, CliError> {
        work(&Self)
    }

    pub fn check(&self) -> Result<(), CliError> {
        Ok(())
    }
}

pub struct Supervisor<'a>(&'a Signals);

impl Supervisor<'_> {
    pub fn watch<T>(work: impl FnOnce(&Supervisor) -> Result<T, CliError>) -> Result<T, CliError> {
        Signals::hold(|signals| work(&Supervisor(signals)))
    }

    pub fn handle_signals(&self) -> Result<(), CliError> {
        self.0.check()
    }
}

pub struct Job<'a> {
    pub child: Child,
    supervisor: PhantomData<&'a Supervisor<'a>>,
}

impl<'a> Job<'a> {
    pub fn start(command: &mut Command, _: &'a Supervisor) -> io::Result<Self> {
        Ok(Self { child: command.spawn()?, supervisor: PhantomData })
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn usage(&self) -> Option<Usage> {
        None
    }

    /// Kills the child, but not what it started.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Option<Usage>)> {
        let _ = self.child.kill();
        Ok((self.child.wait()?, None))
    }
}

pub fn was_killed(_: ExitStatus) -> bool {
    false
}

pub fn touched_bad_memory(status: ExitStatus) -> bool {
    const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;
    status.code() == Some(WINDOWS_STACK_OVERFLOW as i32)
}

/// A program's stack is set when it is linked.
pub fn widen_stack(_: u64) {}

pub fn stack_size() -> Option<u64> {
    None
}

pub fn is_memory_limited() -> bool {
    false
}
