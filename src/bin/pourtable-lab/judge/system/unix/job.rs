//! A solution's process, and the others in its group.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::processes::usage;
use super::supervisor::Supervisor;
use crate::judge::limits::Usage;

pub struct Job<'a> {
    pub child: Child,
    supervisor: &'a Supervisor<'a>,
}

impl<'a> Job<'a> {
    pub fn start(command: &mut Command, supervisor: &'a Supervisor) -> io::Result<Self> {
        Ok(Self { child: supervisor.spawn(command)?, supervisor })
    }

    /// Does not reap the child, so that its group's id cannot be reused before `end`.
    pub fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.id()), options)?.is_some())
    }

    /// What it has used so far, if the system tells that before the end.
    pub fn usage(&self) -> Option<Usage> {
        usage(self.id())
    }

    /// Kills the child, if it still runs, and the rest of its group. Returns how the child ended,
    /// and what it and all that it waited for have used.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Option<Usage>)> {
        self.supervisor.forget(self.id());
        let _ = process::kill_process_group(self.id(), Signal::KILL);
        let _ = self.child.kill();
        let (status, usage) = reap(self.id())?;
        while let Ok(Some(_)) = process::waitpgid(self.id(), WaitOptions::NOHANG) {}
        Ok((status, Some(usage)))
    }

    fn id(&self) -> Pid {
        Pid::from_child(&self.child)
    }
}

#[expect(unsafe_code, reason = "neither std nor rustix tells one child's CPU time and memory")]
fn reap(child: Pid) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: zeroes are a valid `rusage`, and the calls write only to those and to `status`.
    let (result, usage, own) = unsafe {
        let [mut usage, mut own]: [libc::rusage; 2] = mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut own);
        (libc::wait4(child.as_raw_nonzero().get(), &mut status, 0, &mut usage), usage, own)
    };
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    let [user, system] = [usage.ru_utime, usage.ru_stime]
        .map(|time| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000));
    // A child starts as a copy of the judge, so a peak below the judge's own may not be the solution's.
    let peak = if usage.ru_maxrss > own.ru_maxrss { usage.ru_maxrss as u64 } else { 0 };
    let memory = if cfg!(target_vendor = "apple") { peak } else { 1024 * peak };
    Ok((ExitStatus::from_raw(status), Usage { cpu: user + system, memory }))
}

/// Whether it ended as a process does when the system runs out of memory.
pub fn was_killed(status: ExitStatus) -> bool {
    died_of(status, Signal::KILL)
}

/// Whether it ended as a process does when its stack is full.
pub fn touched_bad_memory(status: ExitStatus) -> bool {
    died_of(status, Signal::SEGV) || died_of(status, Signal::BUS)
}

/// A shell passes the signal on as an exit code.
fn died_of(status: ExitStatus, signal: Signal) -> bool {
    status.signal() == Some(signal.as_raw()) || status.code() == Some(128 + signal.as_raw())
}
