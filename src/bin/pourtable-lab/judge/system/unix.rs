//! Makes sure that nothing a solution starts outlives the judge.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use pourtable::internal::cli::failure::Failure;
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// Holds back the signals that would end the judge, until it has cleaned up.
pub struct Supervisor {
    signal: Arc<AtomicUsize>,
}

impl Supervisor {
    /// Runs `work`, kills what it left running, and then dies of any signal that came.
    pub fn watch<T>(work: impl FnOnce(&Self) -> Result<T, Failure>) -> Result<T, Failure> {
        let supervisor = Self { signal: Arc::default() };
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register_usize(signal, supervisor.signal.clone(), signal as usize)
                .map_err(|error| Failure::Failed(format!("cannot catch signals: {error}")))?;
        }
        // On Linux, a process that leaves its group still ends up as the judge's own child.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        // A shell hands some children down, as for `> >(tee log)`. Those are not the solution's.
        let inherited = children();

        let result = work(&supervisor);

        while let Some(stray) = children().into_iter().find(|pid| !inherited.contains(pid)) {
            if process::kill_process(stray, Signal::KILL).is_err() {
                break;
            }
            let _ = process::waitpid(Some(stray), WaitOptions::empty());
        }
        if supervisor.is_interrupted() {
            let signal = supervisor.signal.load(Ordering::SeqCst) as i32;
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        result
    }

    pub fn is_interrupted(&self) -> bool {
        self.signal.load(Ordering::SeqCst) != 0
    }
}

/// The children of all the judge's threads. Empty where there is no such list.
fn children() -> Vec<Pid> {
    let me = process::getpid().as_raw_nonzero().to_string();
    let child = |entry: io::Result<std::fs::DirEntry>| -> Option<Pid> {
        let path = entry.ok()?.path();
        let pid = Pid::from_raw(path.file_name()?.to_str()?.parse().ok()?)?;
        let stat = std::fs::read(path.join("stat")).ok()?;
        // The name, in brackets, may hold anything. The state and the parent follow it.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        (after_name.split(|&byte| byte == b' ').nth(2)? == me.as_bytes()).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().filter_map(child).collect()
}

/// Starts a command in a process group of its own.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// Does not reap the child, so that its group's id cannot be reused before `kill_all`.
pub fn has_exited(child: &mut Child) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(process::waitid(WaitId::Pid(Pid::from_child(child)), options)?.is_some())
}

/// Kills the child, if it still runs, and the rest of its group.
pub fn kill_all(child: &mut Child) -> io::Result<ExitStatus> {
    let group = Pid::from_child(child);
    let _ = process::kill_process_group(group, Signal::KILL);
    let _ = child.kill();
    let status = child.wait();
    while let Ok(Some(_)) = process::waitpgid(group, WaitOptions::NOHANG) {}
    status
}
