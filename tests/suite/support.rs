//! The databases that the tests share, and ways to run the command and SQL on them.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use onside::{Region, Value};
use onside_oracle::graph::Plain;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags};
use serde_json::Value as Json;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_onside");

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Checks a generated file, or with `ONSIDE_BLESS=1` rewrites it.
pub fn assert_current(path: &Path, expected: &str) {
    let found = fs::read_to_string(path).unwrap_or_default();
    if std::env::var_os("ONSIDE_BLESS").is_some() {
        return fs::write(path, expected).unwrap();
    }
    assert_same_lines(path, &found, expected);
}

/// Checks the text of a file, and names the first line that differs.
pub fn assert_same_lines(path: &Path, written: &str, expected: &str) {
    let difference = written.lines().zip(expected.lines()).find(|(a, b)| a != b);
    assert!(written == expected, "{} is out of date: {difference:?}", path.display());
}

/// Builds a database, unless this binary has already built it.
fn built(name: &str, flags: &[&str]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(if cfg!(debug_assertions) {
        "debug"
    } else {
        "release"
    });
    fs::create_dir_all(&folder).unwrap();
    let (path, lock) =
        (folder.join(name), File::create(folder.join(format!("{name}.lock"))).unwrap());
    lock.lock().unwrap();
    let modified = |path: &Path| fs::metadata(path).and_then(|found| found.modified()).ok();
    if modified(&path) < modified(Path::new(BINARY)) {
        // A build would leave a file with the right content as old as it is.
        fs::remove_file(&path).ok();
        run(command(&path).arg("build").args(flags), b"").succeeded();
    }
    path
}

pub fn database() -> PathBuf {
    built("onside.sqlite", &[])
}

pub fn small_database() -> PathBuf {
    built("small.sqlite", &["--small"])
}

pub fn full_database() -> PathBuf {
    built("full.sqlite", &["--full"])
}

pub fn six_database() -> PathBuf {
    built("six.sqlite", &["--with", "six_position_sides"])
}

/// This takes minutes, so CI never asks for it.
pub fn longest_database() -> PathBuf {
    built("longest.sqlite", &["--with", "conjectures,seven_position_stoppers"])
}

pub fn large_database() -> PathBuf {
    built("large.sqlite", &["--with", "large_rulesets"])
}

/// This takes a quarter of an hour, so CI never asks for it either.
pub fn domineering_database() -> PathBuf {
    built("domineering.sqlite", &["--with", "domineering_18"])
}

pub fn walls_database() -> PathBuf {
    built("walls.sqlite", &["--with", "nogo_walls"])
}

pub fn empty_boards_database() -> PathBuf {
    built("empty.sqlite", &["--with", "nogo_empty_boards"])
}

/// A copy of the database to damage, alone in its folder.
pub fn copy() -> (TempDir, PathBuf) {
    copy_of(&database())
}

pub fn small_copy() -> (TempDir, PathBuf) {
    copy_of(&small_database())
}

pub fn copy_of(database: &Path) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("onside.sqlite");
    fs::copy(database, &path).unwrap();
    (folder, path)
}

pub fn file_names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// The graph of the region with a label.
pub fn plain(label: &str) -> Plain {
    let region: Region = label.parse().unwrap();
    Plain::region(region.positions(), region.code())
}

pub fn value(text: &str) -> Value {
    text.parse().unwrap_or_else(|error| panic!("{text:.200}: {error}"))
}

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self
    }

    #[track_caller]
    pub fn failed_with(self, words: &str) -> Self {
        assert_eq!(self.status, Some(1), "{}", self.err);
        assert!(self.err.contains(words), "expected {words:?} in: {}", self.err);
        self
    }

    pub fn json(&self) -> Vec<Json> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn command(database: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command.env("ONSIDE_DB", database);
    command
}

/// The Python in which `.ci/run` has installed the other programs that read our output.
pub fn python() -> Command {
    Command::new(std::env::var_os("ONSIDE_PYTHON").expect("ONSIDE_PYTHON names a Python"))
}

pub fn script(name: &str) -> PathBuf {
    root().join("tests").join(name)
}

pub fn run(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn onside(arguments: &[&str]) -> Ran {
    run(command(&database()).args(arguments), b"")
}

/// The JSON rows that a command gives.
pub fn json_rows(arguments: &[&str]) -> Vec<Json> {
    onside(&[arguments, &["--format", "json"]].concat()).succeeded().json()
}

/// The JSON rows that a command gives for a batch of lines.
pub fn batch<'a>(name: &str, lines: impl IntoIterator<Item = &'a str>) -> Vec<Json> {
    let input = lines.into_iter().collect::<Vec<_>>().join("\n");
    run(command(&database()).args([name, "-", "--format", "json"]), input.as_bytes())
        .succeeded()
        .json()
}

pub fn connect(path: &Path) -> Connection {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap()
}

/// Every cell as text, with NULL empty.
pub fn rows_in(connection: &Connection, sql: &str) -> Vec<Vec<String>> {
    let mut statement = connection.prepare(sql).unwrap_or_else(|error| panic!("{sql}: {error}"));
    let width = statement.column_count();
    let cells = |row: &rusqlite::Row<'_>| {
        let text = |column| match row.get_ref_unwrap(column) {
            ValueRef::Null => String::new(),
            ValueRef::Integer(n) => n.to_string(),
            ValueRef::Real(x) => x.to_string(),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
                String::from_utf8_lossy(bytes).into_owned()
            }
        };
        Ok((0..width).map(text).collect())
    };
    statement.raw_query().mapped(cells).map(Result::unwrap).collect()
}

pub fn rows(sql: &str) -> Vec<Vec<String>> {
    rows_in(&connect(&database()), sql)
}

/// The `.sql` files of a folder in the package: name and text.
pub fn sql_files(folder: &str) -> Vec<(String, String)> {
    let folder = root().join(folder);
    let read = |name: String| {
        Some((
            name.strip_suffix(".sql")?.to_owned(),
            fs::read_to_string(folder.join(&name)).unwrap(),
        ))
    };
    file_names(&folder).into_iter().filter_map(read).collect()
}
