//! What Linux tells about the threads of a process.

use std::fs;
use std::path::PathBuf;

use rustix::process::Pid;

/// A thread's folder in `/proc`.
pub struct ThreadFiles(PathBuf);

impl ThreadFiles {
    pub fn all_of(process: Pid) -> impl Iterator<Item = Self> {
        let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
        threads.flatten().map(|thread| Self(thread.path()))
    }

    /// `None` once the thread has ended.
    pub fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.join(name)).ok()
    }
}
