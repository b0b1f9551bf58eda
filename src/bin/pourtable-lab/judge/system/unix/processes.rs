//! What `/proc` tells of other processes. Where there is none, no process is listed.

use std::fs;
use std::time::Duration;

use rustix::process::{self, Pid};

use crate::judge::limits::Usage;

/// The children of all the judge's threads.
pub fn children() -> Vec<Pid> {
    let me = Some(process::getpid());
    all().filter(|&pid| Stat::of(pid).is_some_and(|stat| stat.parent == me)).collect()
}

/// That of a group's processes. Their CPU time includes that of the children they waited for.
pub fn usage(group: Pid) -> Option<Usage> {
    // Lower ids are older, and so not worth reading. If ids wrap round, the reading is only low.
    let younger = all().filter(|pid| pid.as_raw_nonzero() >= group.as_raw_nonzero());
    let members = younger.filter_map(Stat::of).filter(|stat| stat.group == Some(group));
    let used = members.map(|stat| (stat.cpu_ticks, stat.resident_pages));
    let (ticks, pages) = used.reduce(|sum, next| (sum.0 + next.0, sum.1 + next.1))?;
    Some(Usage {
        cpu: Duration::from_secs(ticks) / rustix::param::clock_ticks_per_second() as u32,
        memory: pages * rustix::param::page_size() as u64,
    })
}

fn all() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten();
    entries.filter_map(|entry| parse_id(entry.ok()?.file_name().to_str()?))
}

fn parse_id(text: &str) -> Option<Pid> {
    Pid::from_raw(text.parse().ok().filter(|&id| id > 0)?)
}

struct Stat {
    parent: Option<Pid>,
    group: Option<Pid>,
    cpu_ticks: u64,
    resident_pages: u64,
}

impl Stat {
    /// `man proc_pid_stat` has the layout.
    fn of(pid: Pid) -> Option<Self> {
        let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
        // The name, in brackets, may hold anything.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let times = fields.get(11..15)?.iter().map(|ticks| ticks.parse::<u64>().ok());
        let cpu_ticks = times.sum::<Option<u64>>()?;
        let resident_pages = fields.get(21)?.parse().ok()?;
        Some(Self {
            parent: parse_id(fields[1]),
            group: parse_id(fields[2]),
            cpu_ticks,
            resident_pages,
        })
    }
}
