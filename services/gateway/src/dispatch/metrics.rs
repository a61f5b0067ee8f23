//! Counts of calls and streams, in Prometheus's text format.

use std::{
    fmt::{self, Write},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use tonic::Code;

use super::Dispatcher;
use crate::rest::code_name;

const BUCKETS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5, f64::INFINITY];

#[derive(Default)]
pub(super) struct MethodMetrics {
    by_code: [AtomicU64; Code::Unauthenticated as usize + 1],
    by_duration: [AtomicU64; BUCKETS.len()],
    microseconds: AtomicU64,
}

impl MethodMetrics {
    pub(super) fn record(&self, code: Code, elapsed: Duration) {
        self.by_code[code as usize].fetch_add(1, Relaxed);
        let bucket = BUCKETS.partition_point(|&bound| bound < elapsed.as_secs_f64());
        self.by_duration[bucket].fetch_add(1, Relaxed);
        self.microseconds.fetch_add(elapsed.as_micros() as u64, Relaxed);
    }

    fn write_counts(&self, out: &mut String, method: &str) -> fmt::Result {
        for (code, count) in (0..).map(Code::from_i32).zip(&self.by_code) {
            let (code, count) = (code_name(code), count.load(Relaxed));
            if count > 0 {
                writeln!(out, r#"hexhall_calls_total{{method="{method}",code="{code}"}} {count}"#)?;
            }
        }
        Ok(())
    }

    fn write_durations(&self, out: &mut String, method: &str) -> fmt::Result {
        let name = "hexhall_call_duration_seconds";
        if self.by_duration.iter().all(|count| count.load(Relaxed) == 0) {
            return Ok(());
        }
        let mut total = 0;
        for (bound, count) in BUCKETS.iter().zip(&self.by_duration) {
            total += count.load(Relaxed);
            let bound = bound.to_string().replace("inf", "+Inf");
            writeln!(out, r#"{name}_bucket{{method="{method}",le="{bound}"}} {total}"#)?;
        }
        let seconds = Duration::from_micros(self.microseconds.load(Relaxed)).as_secs_f64();
        writeln!(out, r#"{name}_sum{{method="{method}"}} {seconds}"#)?;
        writeln!(out, r#"{name}_count{{method="{method}"}} {total}"#)
    }
}

impl Dispatcher {
    pub(crate) fn metrics(&self) -> String {
        let mut out = String::new();
        self.write_metrics(&mut out).map(|()| out).unwrap_or_default()
    }

    fn write_metrics(&self, out: &mut String) -> fmt::Result {
        let mut methods: Vec<_> = self.methods.iter().collect();
        methods.sort_by_key(|&(path, _)| path);

        declare(out, "hexhall_calls_total", "counter", "Calls answered, over any protocol.")?;
        for (path, method) in &methods {
            method.metrics.write_counts(out, path)?;
        }
        let help = "Time until a reply, or until a stream opens.";
        declare(out, "hexhall_call_duration_seconds", "histogram", help)?;
        for (path, method) in &methods {
            method.metrics.write_durations(out, path)?;
        }
        declare(out, "hexhall_open_streams", "gauge", "Streams open on this node.")?;
        writeln!(out, "hexhall_open_streams {}", self.streams.count())
    }
}

fn declare(out: &mut String, name: &str, kind: &str, help: &str) -> fmt::Result {
    writeln!(out, "# HELP {name} {help}\n# TYPE {name} {kind}")
}
