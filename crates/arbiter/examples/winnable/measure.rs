//! CPU time and peak memory of single calls.

use std::{fmt, hint::black_box};

use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Some numbers. `Display` writes their median, 99th percentile and maximum.
#[derive(Default)]
pub struct Spread(pub Vec<f64>);

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let Some(last) = sorted.len().checked_sub(1) else { return f.write_str("none") };
        let [median, p99, max] = [50, 99, 100].map(|percent| sorted[last * percent / 100]);
        write!(f, "median {median:.1}, p99 {p99:.0}, max {max:.0}")
    }
}

/// What a series of calls has cost.
#[derive(Default)]
pub struct Meter {
    micros: Spread,
    peak_bytes: usize,
}

impl Meter {
    pub fn measure<Answer>(&mut self, call: impl FnOnce() -> Answer) -> Answer {
        HEAP.reset_peak_usage();
        let held = HEAP.current_usage();
        let start = ThreadTime::now();
        let answer = black_box(call());
        let elapsed = start.elapsed();
        self.peak_bytes = self.peak_bytes.max(HEAP.peak_usage().saturating_sub(held));
        self.micros.0.push(elapsed.as_secs_f64() * 1e6);
        answer
    }
}

impl fmt::Display for Meter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.micros.0.iter().sum::<f64>() / 1e6;
        let megabytes = self.peak_bytes as f64 / 1e6;
        write!(f, "CPU {seconds:.2} s; µs a call: {}; peak heap {megabytes:.1} MB", self.micros)
    }
}
