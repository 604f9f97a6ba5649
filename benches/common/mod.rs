//! Times a command and reads its peak memory. Linux only, which counts the benchmark's own 15 MB or
//! so as a run's least peak.

#![allow(dead_code, reason = "each benchmark compiles its own copy, and uses a part")]

pub mod courses;

use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: u64,
}

impl Cost {
    pub fn of(command: &mut Command) -> Self {
        let start = Instant::now();
        let megabytes = peak_memory(command.stdin(Stdio::null()).spawn().unwrap());
        Self { seconds: start.elapsed().as_secs_f64(), megabytes }
    }

    /// The median time, and the highest peak.
    pub fn typical(mut runs: Vec<Self>) -> Self {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Self {
            seconds: runs[runs.len() / 2].seconds,
            megabytes: runs.iter().map(|run| run.megabytes).max().unwrap(),
        }
    }

    /// Prints a line, with a verdict where there are most seconds and megabytes allowed. Returns
    /// whether they were kept to.
    pub fn report(self, name: &str, target: Option<(f64, u64)>) -> bool {
        let is_met =
            target.is_none_or(|(seconds, megabytes)| self.seconds < seconds && self.megabytes < megabytes);
        let verdict = target.map_or(String::new(), |(seconds, megabytes)| {
            format!("{} {seconds:.2} s and {megabytes} MB", if is_met { "within" } else { "MISSED" })
        });
        println!("{name:<44}{:>7.3} s{:>6} MB   {verdict}", self.seconds, self.megabytes);
        is_met
    }
}

/// Waits for a child, and returns its peak memory in megabytes.
#[cfg(target_os = "linux")]
pub fn peak_memory(child: std::process::Child) -> u64 {
    // SAFETY: all zeros is a valid `rusage`, and both pointers outlive the call.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert!(libc::wait4(child.id() as i32, &mut 0, 0, &mut usage) > 0);
        usage
    };
    usage.ru_maxrss as u64 * 1024 / 1_000_000
}

#[cfg(not(target_os = "linux"))]
pub fn peak_memory(_: std::process::Child) -> u64 {
    panic!("this benchmark needs Linux")
}
