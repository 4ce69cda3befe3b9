//! Whole commands, start to exit. These need GNU `time`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use onside_oracle::Dice;
use onside_oracle::graph::Plain;

use crate::timing::{Bench, job};

pub const ONSIDE: &str = env!("CARGO_BIN_EXE_onside");

/// What a program printed.
pub struct Printed {
    pub lines: usize,
    pub errors: String,
}

/// Runs a program, which must succeed. A batch does so only if every line is answered.
pub fn finish(program: &str, arguments: &[&str], database: &Path, input: Option<&Path>) -> Printed {
    let input = input.map_or(Stdio::null(), |path| File::open(path).expect("the input").into());
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env("ONSIDE_DB", database)
        .stdin(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    let (mut output, mut lines) =
        (BufReader::with_capacity(1 << 16, child.stdout.take().expect("a pipe")), 0);
    while output.skip_until(b'\n').expect("the output") > 0 {
        lines += 1;
    }
    let ended = child.wait_with_output().expect("an exit");
    let errors = String::from_utf8_lossy(&ended.stderr).into_owned();
    assert!(ended.status.success(), "{program} failed: {errors}");
    Printed { lines, errors }
}

/// Notes the peak memory of a program and its arguments.
pub fn note_memory(
    bench: &Bench,
    name: &str,
    command: &[&str],
    database: &Path,
    input: Option<&Path>,
) {
    if bench.wants(name) {
        let report = finish("time", &[&["-f", "%M"], command].concat(), database, input).errors;
        let kibibytes: f64 =
            report.lines().last().and_then(|line| line.parse().ok()).expect("GNU time's report");
        bench.note(&format!("{name}: peak memory"), &format!("{:.0} MB", kibibytes * 1024e-6));
    }
}

pub fn run(bench: &Bench, database: &Path) {
    let scratch = &database.with_file_name("scratch.sqlite");
    for (name, rounds, command) in [
        ("small build", 3, &[ONSIDE, "build", "--small"][..]),
        ("default build", 3, &[ONSIDE, "build"]),
        ("full build", 1, &[ONSIDE, "build", "--full"]),
        ("build with six positions", 1, &[ONSIDE, "build", "--with", "six_position_sides"]),
        ("build with seven positions", 1, &[ONSIDE, "build", "--with", "seven_position_stoppers"]),
        ("build with large rulesets", 1, &[ONSIDE, "build", "--with", "large_rulesets"]),
        ("build with NoGo walls", 1, &[ONSIDE, "build", "--with", "nogo_walls"]),
        ("build with empty NoGo boards", 1, &[ONSIDE, "build", "--with", "nogo_empty_boards"]),
    ] {
        let clear = || fs::remove_file(scratch).ok();
        let build = || {
            clear();
            finish(ONSIDE, &command[1..], scratch, None)
        };
        bench.time(name, rounds, job(1, build));
        clear();
        note_memory(bench, name, command, scratch, None);
    }
    bench.time("`verify`", 1, job(1, || finish(ONSIDE, &["verify"], database, None)));
    let show = job(1, || assert!(finish(ONSIDE, &["show", "R3.12345"], database, None).lines > 10));
    bench.time("`show R3.12345`, start to exit", 41, show);

    let label: fn(&mut Dice) -> String = |dice| format!("R3.{}", dice.below(1 << 18));
    let graph: fn(&mut Dice) -> String = |dice| Plain::region(4, dice.code(4, 3)).equations();
    for (name, count, line) in [
        ("`show -` as JSON, for each of 1 million labels", 1_000_000, label),
        ("`show -` as JSON, for each of 10 million labels", 10_000_000, label),
        ("`show -` as JSON, for each of 200,000 four-position graphs as equations", 200_000, graph),
    ] {
        if !bench.wants(name) {
            continue;
        }
        let (input, mut dice) = (database.with_file_name("lines"), Dice::new(5));
        fs::write(&input, (0..count).map(|_| line(&mut dice) + "\n").collect::<String>())
            .expect("the input");
        let show = [ONSIDE, "show", "-", "--format", "json"];
        let batch =
            || assert_eq!(finish(ONSIDE, &show[1..], database, Some(&input)).lines, count as usize);
        bench.time(name, 3, job(count as u32, batch));
        note_memory(bench, name, &show, database, Some(&input));
    }
}
