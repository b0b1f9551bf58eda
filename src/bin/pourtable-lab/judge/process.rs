//! A running solution, and its three streams.

use std::io::{self, ErrorKind, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use pourtable::common::error::CliError;

use super::command::{cannot_run, judge_error};
use super::fault::{Fault, FaultKind};
use super::limits::{Meter, Spent};
use super::stderr::Stderr;
use super::stdin::Stdin;
use super::system::{Job, Supervisor};
use crate::cases::Input;

/// How often the clock, the child and the signals are looked at.
const TICK: Duration = Duration::from_millis(1);

/// How often to wait for the pipes after an exit. Only a process that left its group holds them.
/// It is a count, not a time, so that it stretches when the judge is kept from running.
const GRACE_TICKS: u32 = 500;

pub enum Event {
    Output(Vec<u8>),
    /// Nothing new yet.
    Quiet,
    /// It has exited, and all its output has been handed over.
    Ended(ExitStatus),
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// Dropping it kills the solution and what that started.
pub struct Process<'a> {
    job: Job<'a>,
    status: Option<ExitStatus>,
    grace_ticks: u32,
    meter: Meter,
    supervisor: &'a Supervisor<'a>,
    chunks: Receiver<Chunk>,
    stderr: Stderr,
    stdin: Stdin,
}

impl<'a> Process<'a> {
    pub fn start(
        mut command: Command,
        stdin: Stdin,
        supervisor: &'a Supervisor,
    ) -> Result<Self, CliError> {
        command.stdin(stdin.share().map_err(judge_error)?);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let job = Job::start(&mut command, supervisor)
            .map_err(|error| cannot_run(command.get_program(), &error))?;

        let (sender, chunks) = mpsc::sync_channel(16);
        let mut process = Self {
            job,
            status: None,
            grace_ticks: GRACE_TICKS,
            meter: Meter::start(),
            supervisor,
            chunks,
            stderr: Stderr::default(),
            stdin,
        };
        forward(process.job.child.stdout.take(), Chunk::Stdout, sender.clone())?;
        forward(process.job.child.stderr.take(), Chunk::Stderr, sender)?;
        Ok(process)
    }

    /// What it has taken since the start, or since `restart_clock`.
    pub fn spent(&self) -> Spent {
        self.meter.spent()
    }

    pub fn restart_clock(&mut self) {
        self.meter.restart_clock();
    }

    pub fn is_running(&self) -> bool {
        self.status.is_none()
    }

    /// Waits a moment for something to happen.
    pub fn poll(&mut self) -> Result<Event, CliError> {
        self.supervisor.handle_signals()?;
        if self.is_running() {
            match self.job.has_exited().map_err(judge_error)? {
                true => self.end().map_err(judge_error)?,
                false => self.meter.tick(|| self.job.usage()),
            }
        }
        match (self.chunks.recv_timeout(TICK), self.status) {
            (Ok(Chunk::Stdout(bytes)), _) => return Ok(Event::Output(bytes)),
            (Ok(Chunk::Stderr(bytes)), _) => self.stderr.push(&bytes),
            (Err(RecvTimeoutError::Timeout), _) => {}
            (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(TICK / 10),
            (Err(RecvTimeoutError::Disconnected), Some(status)) => return Ok(Event::Ended(status)),
        }
        match self.status {
            Some(status) if self.grace_ticks == 0 => return Ok(Event::Ended(status)),
            Some(_) => self.grace_ticks -= 1,
            None => {}
        }
        Ok(Event::Quiet)
    }

    /// Stops the solution, and adds what it left behind to the facts of a failure.
    pub fn into_fault(mut self, input: Input, kind: FaultKind, actual: Vec<u8>) -> Fault {
        self.stop();
        let never_read = self.stdin.is_unread().unwrap_or(false);
        let (stderr, spent) = (std::mem::take(&mut self.stderr), self.spent());
        Fault { input, kind, actual, stderr, spent, never_read }
    }

    fn stop(&mut self) {
        if self.is_running() {
            self.meter.note(self.job.usage());
            let _ = self.end();
        }
    }

    fn end(&mut self) -> io::Result<()> {
        let (status, usage) = self.job.end()?;
        self.status = Some(status);
        self.meter.note(usage);
        Ok(())
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> Result<(), CliError> {
    let mut pipe = pipe.expect("the pipe was asked for");
    // It is never joined: it ends when its pipe closes, or with the judge.
    let reader = thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Ok(read @ 1..) if sender.send(label(buffer[..read].to_vec())).is_ok() => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    });
    reader.map(drop).map_err(judge_error)
}
