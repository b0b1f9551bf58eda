//! A running solution, and its three pipes.

use std::io::{self, ErrorKind, PipeReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use pourtable::internal::cli::failure::Failure;
use pourtable::internal::rows::Row;

use super::fault::{Fault, Problem};
use super::system::{self, Supervisor};

/// How often the clock, the child and the signals are looked at.
const TICK: Duration = Duration::from_millis(1);

/// How long to wait for the pipes after an exit. Only a process that left its group holds them.
const GRACE: Duration = Duration::from_millis(500);

const STDERR_KEPT: usize = 4096;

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
    child: Child,
    ended: Option<(ExitStatus, Instant)>,
    supervisor: &'a Supervisor,
    chunks: Receiver<Chunk>,
    stderr: Vec<u8>,
    /// The solution's end of its standard input, and the first bytes written to it.
    stdin: PipeReader,
    opening: Vec<u8>,
}

impl<'a> Process<'a> {
    /// Starts `command`, and writes `input` to it as fast as it reads.
    pub fn start(
        mut command: Command,
        input: impl Iterator<Item = Vec<u8>> + Send + 'static,
        supervisor: &'a Supervisor,
    ) -> Result<Self, Failure> {
        let (stdin, mut feed) = io::pipe().map_err(trouble)?;
        command.stdin(stdin.try_clone().map_err(trouble)?);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = system::spawn(&mut command).map_err(|error| cannot_run(&command, &error))?;

        let mut input = input.peekable();
        let opening: Vec<u8> = input.peek().into_iter().flatten().copied().take(64).collect();
        let (sender, chunks) = mpsc::sync_channel(16);
        let mut process =
            Self { child, ended: None, supervisor, chunks, stderr: Vec::new(), stdin, opening };
        forward(process.child.stdout.take(), Chunk::Stdout, sender.clone())?;
        forward(process.child.stderr.take(), Chunk::Stderr, sender)?;
        in_background(move || _ = input.try_for_each(|bytes| feed.write_all(&bytes)))?;
        Ok(process)
    }

    pub fn is_running(&self) -> bool {
        self.ended.is_none()
    }

    /// Waits a moment for something to happen.
    pub fn poll(&mut self) -> Result<Event, Failure> {
        if self.supervisor.is_interrupted() {
            return Err(Failure::Failed("interrupted".to_owned()));
        }
        if self.is_running() && system::has_exited(&mut self.child).map_err(trouble)? {
            self.stop().map_err(trouble)?;
        }
        match (self.chunks.recv_timeout(TICK), self.ended) {
            (Ok(Chunk::Stdout(bytes)), _) => return Ok(Event::Output(bytes)),
            (Ok(Chunk::Stderr(bytes)), _) => self.keep_stderr(&bytes),
            (Err(RecvTimeoutError::Timeout), _) => {}
            (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(TICK / 10),
            (Err(RecvTimeoutError::Disconnected), Some((status, _))) => {
                return Ok(Event::Ended(status));
            }
        }
        Ok(match self.ended {
            Some((status, when)) if when.elapsed() > GRACE => Event::Ended(status),
            _ => Event::Quiet,
        })
    }

    /// Stops the solution, and adds what it left behind to the facts of a failure.
    pub fn into_fault(mut self, input: Row, problem: Problem, actual: Vec<u8>) -> Fault {
        let _ = self.stop();
        let mut unread = vec![0; self.opening.len()];
        let is_unread = self.stdin.read_exact(&mut unread).is_ok() && unread == self.opening;
        let never_read = is_unread && !unread.is_empty();
        Fault { input, problem, actual, stderr: std::mem::take(&mut self.stderr), never_read }
    }

    fn stop(&mut self) -> io::Result<()> {
        if self.is_running() {
            self.ended = Some((system::kill_all(&mut self.child)?, Instant::now()));
        }
        Ok(())
    }

    fn keep_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend(bytes);
        self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_KEPT));
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> Result<(), Failure> {
    let mut pipe = pipe.expect("the pipe was asked for");
    in_background(move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Ok(read @ 1..) if sender.send(label(buffer[..read].to_vec())).is_ok() => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    })
}

/// The thread is never joined: it ends when its pipe closes, or with the judge.
fn in_background(work: impl FnOnce() + Send + 'static) -> Result<(), Failure> {
    thread::Builder::new().spawn(work).map(drop).map_err(trouble)
}

fn cannot_run(command: &Command, error: &io::Error) -> Failure {
    let program = command.get_program().display();
    match error.kind() {
        ErrorKind::NotFound if std::path::Path::new(command.get_program()).is_file() => {
            Failure::Usage(format!(
                "cannot run {program}: write ./{program} for a file in this folder, \
                 and check that any #! line names a program that exists"
            ))
        }
        ErrorKind::NotFound if program.to_string().contains(' ') => Failure::Usage(format!(
            "cannot run {program}: no shell is used, so give each word as an argument of its own"
        )),
        ErrorKind::NotFound => Failure::Usage(format!("cannot run {program}: no such command")),
        ErrorKind::WouldBlock | ErrorKind::OutOfMemory => trouble(error),
        _ => Failure::Usage(format!("cannot run {program}: {error}")),
    }
}

/// A failure of the judge's own, not of the solution.
pub fn trouble(error: impl std::fmt::Display) -> Failure {
    Failure::Failed(format!("cannot run the solution: {error}"))
}
