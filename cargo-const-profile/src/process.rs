//! Runs a child process under caps, measures it, and leaves nothing of it behind.

use std::fs::{self, File};
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, Signal, System};
use wait4::{ResUse, Wait4};

use crate::failure::{Failure, Result};

const POLL: Duration = Duration::from_millis(100);

/// A child that merely waits for a busy machine must not pass for one that hangs.
const SHORTEST_STALL: Duration = Duration::from_secs(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C makes [`run`] fail, so that its callers can tidy up.
pub fn catch_interrupts() -> anyhow::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).context("cannot catch Ctrl-C")
}

/// What the child, and each process that it starts, may use.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Caps {
    pub cpu: Duration,
    pub memory_bytes: u64,
}

impl Caps {
    /// For the lab's own small experiments, which the user's caps are not meant for.
    pub const AMPLE: Self = Self::new(120, 4096);

    pub const fn new(cpu_seconds: u32, memory_mebibytes: u32) -> Self {
        let cpu = Duration::from_secs(cpu_seconds as u64);
        Self { cpu, memory_bytes: (memory_mebibytes as u64) << 20 }
    }

    fn exceeded_by(&self, cpu: Duration, memory_bytes: u64) -> Option<Ending> {
        if memory_bytes > self.memory_bytes {
            Some(Ending::OutOfMemory)
        } else {
            (cpu > self.cpu).then_some(Ending::Timeout)
        }
    }
}

fn check_interrupted() -> Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    Timeout,
    OutOfMemory,
}

#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    /// Of the child and all its descendants.
    pub cpu: Duration,
    pub peak_rss_bytes: u64,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Holds the totals against the caps, so that a verdict does not depend on when we looked.
    pub fn capped_as_a_whole(self, caps: Caps) -> Self {
        let exceeded = caps.exceeded_by(self.cpu, self.peak_rss_bytes);
        let is_open = matches!(self.ending, Ending::Exited(_));
        Self { ending: exceeded.filter(|_| is_open).unwrap_or(self.ending), ..self }
    }
}

/// Runs `command` to its end, or to that of its caps. Its output passes through `scratch`.
pub fn run(command: &mut Command, caps: Caps, scratch: &Path) -> Result<Finished> {
    let (stdout, stderr) = (scratch.join("stdout"), scratch.join("stderr"));
    command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let finished = supervise(spawn(command)?, caps, mpsc::channel())?;
    let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Finished { stdout: read(stdout)?, stderr: read(stderr)?, ..finished })
}

/// Runs `command` while `read` takes its id and its standard error. If that breaks off, so does the
/// command.
pub fn run_reading(
    command: &mut Command,
    caps: Caps,
    read: impl FnOnce(u32, &mut ChildStderr) -> ControlFlow<()> + Send,
) -> Result<Finished> {
    let mut child = spawn(command.stdout(Stdio::null()).stderr(Stdio::piped()))?;
    let mut stderr = child.stderr.take().context("the child has no standard error")?;
    let (sender, news) = mpsc::channel();
    thread::scope(|scope| {
        let (id, stderr, reader) = (child.id(), &mut stderr, sender.clone());
        scope.spawn(move || read(id, stderr).is_break().then(|| reader.send(News::Enough)));
        supervise(child, caps, (sender, news))
    })
}

/// What `read` makes of a running process.
pub fn inspect<T>(id: u32, read: impl FnOnce(&Process) -> T) -> Option<T> {
    let (id, mut system) = (Pid::from_u32(id), System::new());
    let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, figures);
    system.process(id).map(read)
}

fn spawn(command: &mut Command) -> Result<Child> {
    check_interrupted()?;
    let child = command.stdin(Stdio::null()).spawn();
    // The command would keep its files open, and Windows cannot delete their folder then.
    command.stdout(Stdio::null()).stderr(Stdio::null());
    Ok(child.with_context(|| format!("cannot run {}", command.get_program().display()))?)
}

enum News {
    Exited(io::Result<ResUse>),
    Enough,
}

fn supervise(
    mut child: Child,
    caps: Caps,
    (sender, news): (Sender<News>, Receiver<News>),
) -> Result<Finished> {
    let mut family = Family::of(child.id());
    thread::spawn(move || sender.send(News::Exited(child.wait4())));

    let (mut exceeded, mut is_enough) = (None, false);
    let used = loop {
        match news.recv_timeout(POLL) {
            Ok(News::Exited(used)) => break used?,
            Ok(News::Enough) => is_enough = true,
            Err(_) => exceeded = exceeded.or(family.poll(&caps)),
        }
        if is_enough || exceeded.is_some() || check_interrupted().is_err() {
            family.kill();
        }
    };
    if !used.status.success() {
        // A terminal sends Ctrl-C to the child too, which may die before our handler has run.
        if !is_enough && !matches!(used.status.code(), Some(1 | 101)) {
            thread::sleep(POLL);
        }
        check_interrupted()?;
    }
    Ok(Finished {
        ending: exceeded.unwrap_or(Ending::Exited(used.status)),
        cpu: used.rusage.utime + used.rusage.stime,
        peak_rss_bytes: used.rusage.maxrss,
        stdout: String::new(),
        stderr: String::new(),
    })
}

/// A child and its descendants.
///
/// They stay in our process group, so that whatever suspends or kills the group reaches them too.
struct Family {
    root: Pid,
    system: System,
    cpu_milliseconds: u64,
    /// How long nobody has used the CPU. Counted in polls, which pause when we are suspended.
    stalled: Duration,
}

impl Family {
    fn of(root: u32) -> Self {
        let (root, system) = (Pid::from_u32(root), System::new());
        Self { root, system, cpu_milliseconds: 0, stalled: Duration::ZERO }
    }

    /// Parents come before their children.
    fn members(&mut self) -> Vec<&Process> {
        let figures = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, figures);
        let mut members = Vec::from_iter(self.system.process(self.root));
        let mut visited = 0;
        while let Some(&parent) = members.get(visited) {
            // Windows reuses the id of a dead parent, whose orphans are older than its heir.
            let is_child = |process: &&Process| {
                process.parent() == Some(parent.pid())
                    && process.pid() != self.root
                    && process.start_time() >= parent.start_time()
            };
            members.extend(self.system.processes().values().filter(is_child));
            visited += 1;
        }
        members
    }

    /// Which cap somebody has passed, if any.
    fn poll(&mut self, caps: &Caps) -> Option<Ending> {
        let members = self.members();
        let exceeded = members.iter().find_map(|member| {
            caps.exceeded_by(Duration::from_millis(member.accumulated_cpu_time()), member.memory())
        });
        let cpu = members.iter().map(|member| member.accumulated_cpu_time()).sum();
        let idle = cpu == self.cpu_milliseconds;
        self.stalled = if idle { self.stalled + POLL } else { Duration::ZERO };
        self.cpu_milliseconds = cpu;
        exceeded.or((self.stalled > caps.cpu.max(SHORTEST_STALL)).then_some(Ending::Timeout))
    }

    fn kill(&mut self) {
        // Frozen first, or Cargo could start a compiler between our look and its death.
        for member in self.members() {
            member.kill_with(Signal::Stop);
        }
        for member in self.members() {
            member.kill();
        }
    }
}
