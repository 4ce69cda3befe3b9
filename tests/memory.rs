//! Tests of what a whole process holds, which therefore have a process to themselves.

#![cfg(target_os = "linux")]

use std::alloc::System;

use cap::Cap;
use onside::{Dyadic, Relation, Value};

/// Counts the bytes in use. Growth is judged by these, since resident memory also has the freed
/// memory that the allocator keeps, which varies from one machine and compilation to the next.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// The most resident memory that the process has had, in MiB.
fn resident_peak() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap() >> 10
}

#[test]
#[ignore = "makes ten million sums"]
fn ten_million_sums_of_fresh_values_level_off() {
    let addends =
        ["*", "^", "{1|0}", "{2|{1|*}}", "off"].map(|text| text.parse::<Value>().unwrap());
    let sum = |n: i64| {
        let x = Value::number(Dyadic::new(n.into(), 10).unwrap()).unwrap();
        let fresh = Value::of_options(&[x], &[Value::number(-1).unwrap()]).unwrap();
        fresh.checked_add(&addends[n as usize % addends.len()]).unwrap()
    };
    let (mut held, mut peaks) = (Vec::new(), Vec::new());
    for n in 0..10_000_000 {
        let found = sum(n);
        if n % 999_999 == 0 {
            held.push((n, found.to_string(), found));
            peaks.push(HEAP.max_allocated() >> 20);
        }
    }
    assert!(resident_peak() < 128, "past the stated size: {} MiB", resident_peak());
    assert!(peaks[10] <= peaks[1] + 1, "still growing after the first million: {peaks:?}");
    for (n, name, value) in held {
        assert_eq!(value.to_string(), name);
        assert_eq!(value, sum(n));
        assert!(value.checked_sub(&sum(n)).is_ok());
        assert_eq!(value.compare(&sum(n)), Ok(Relation::Equal));
    }
}
