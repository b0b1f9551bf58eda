//! Makes sure that solutions pause with the judge, and that nothing they start outlives it.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pourtable::common::error::CliError;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use signal_hook::consts::{SIGCHLD, SIGTSTP};

use super::processes::children;
use super::signals::{Signals, is_ignored};

pub struct Supervisor<'a> {
    fatal: &'a Signals,
    ctrl_z: Signals,
    /// The process group of each running solution. The terminal's signals do not reach those.
    groups: Mutex<Vec<Pid>>,
}

impl Supervisor<'_> {
    /// Runs `work`, kills what it left running, and then dies of any signal that came.
    pub fn watch<T>(work: impl FnOnce(&Supervisor) -> Result<T, CliError>) -> Result<T, CliError> {
        // While SIGCHLD is ignored, the system discards each child's exit status.
        Signals::catch(is_ignored(SIGCHLD).then_some(SIGCHLD))?;
        let ctrl_z = Signals::catch((!is_ignored(SIGTSTP)).then_some(SIGTSTP))?;
        forbid_core_dumps();
        // On Linux, a process that leaves its group still ends up as the judge's own child.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        // A shell hands some children down, as for `> >(tee log)`. Those are not the solution's.
        let inherited = children();

        Signals::hold(|fatal| {
            let result = work(&Supervisor { fatal, ctrl_z, groups: Mutex::default() });
            while let Some(stray) = children().into_iter().find(|pid| !inherited.contains(pid)) {
                if process::kill_process(stray, Signal::KILL).is_err() {
                    break;
                }
                let _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
            result
        })
    }

    /// Fails after Ctrl-C and the like. After Ctrl-Z, it suspends the judge and its solutions.
    pub fn handle_signals(&self) -> Result<(), CliError> {
        if self.ctrl_z.check().is_err() {
            let groups = self.groups();
            let send = |signal: Signal| {
                groups.iter().for_each(|&group| _ = process::kill_process_group(group, signal));
            };
            send(Signal::STOP);
            self.ctrl_z.release();
            send(Signal::CONT);
        }
        self.fatal.check()
    }

    /// Starts a command in a process group of its own.
    #[expect(unsafe_code, reason = "std has no other way to ask for a fork")]
    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        // Ctrl-Z could stop the child just as it leaves the judge's group, where `fg` cannot wake
        // it, and this thread would wait for its start for ever. A forked child catches that signal,
        // as the judge does, until it has left.
        // SAFETY: the closure does nothing.
        let child = unsafe { command.process_group(0).pre_exec(|| Ok(())) }.spawn()?;
        self.groups().push(Pid::from_child(&child));
        Ok(child)
    }

    pub fn forget(&self, group: Pid) {
        self.groups().retain(|&other| other != group);
    }

    fn groups(&self) -> MutexGuard<'_, Vec<Pid>> {
        self.groups.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each of a hundred crashes could leave a dump as large as the stack. Solutions inherit the limit.
fn forbid_core_dumps() {
    // Where Linux pipes dumps to a program it ignores a limit of 0, and heeds one of 1 byte.
    let bytes = u64::from(cfg!(target_os = "linux"));
    let maximum = process::getrlimit(Resource::Core).maximum.map(|maximum| maximum.max(bytes));
    let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(bytes), maximum });
}
