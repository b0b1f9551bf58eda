//! Holds back the signals that would end the program, until it has cleaned up.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{mem, ptr};

use pourtable::common::error::CliError;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

/// The last of some signals to have come.
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    /// Runs `work`, and then dies of any signal that came meanwhile.
    pub fn hold<T>(work: impl FnOnce(&Self) -> Result<T, CliError>) -> Result<T, CliError> {
        let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];
        let signals = Self::catch(fatal.into_iter().filter(|&signal| !is_ignored(signal)))?;
        let result = work(&signals);
        signals.release();
        result
    }

    /// Fails once a signal has come.
    pub fn check(&self) -> Result<(), CliError> {
        match self.0.load(Ordering::SeqCst) {
            0 => Ok(()),
            _ => Err(CliError::Failed("interrupted".to_owned())),
        }
    }

    pub fn catch(signals: impl IntoIterator<Item = c_int>) -> Result<Self, CliError> {
        let last: Arc<AtomicUsize> = Arc::default();
        for signal in signals {
            signal_hook::flag::register_usize(signal, last.clone(), signal as usize)
                .map_err(|error| CliError::Failed(format!("cannot catch signals: {error}")))?;
        }
        Ok(Self(last))
    }

    /// Lets the signal that came, if any, do what it would have done.
    pub fn release(&self) {
        if let signal @ 1.. = self.0.swap(0, Ordering::SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as c_int);
        }
    }
}

/// Whether the program was started with this signal ignored, as by `nohup`.
#[expect(unsafe_code, reason = "neither std nor signal-hook can read a signal's action")]
pub fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
