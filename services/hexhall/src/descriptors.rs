//! The process's limit on open files.

use rustix::process::{Resource, getrlimit, setrlimit};

/// Each connection holds a file descriptor, and the usual soft limit is 1,024.
pub(crate) fn allow_many() {
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.maximum;
    setrlimit(Resource::Nofile, limit).ok();
}
