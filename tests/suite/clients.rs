//! The file beside other programs. The other client is the stock `sqlite3` shell, in its own process.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use onside::{Database, Error, SqlOptions};

use crate::support::{
    command, copy, database, file_names, full_database, python, run, script, small_copy,
    small_database, value,
};

/// A shell that stays open between statements.
struct Client {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Client {
    fn open(path: &Path) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", "exec sqlite3 \"$0\" 2>&1"]).arg(path);
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// All that the shell prints for some statements, errors included.
    fn ask(&mut self, sql: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{sql};\n.print END").unwrap();
        let lines = (&mut self.answers).lines().map(Result::unwrap);
        lines.take_while(|line| line != "END").collect::<Vec<_>>().join("\n")
    }

    /// Ends it as a crash would, with its journal or log left behind.
    fn kill(mut self) {
        self.child.kill().unwrap();
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

fn shell(path: &Path, sql: &str) -> String {
    Client::open(path).ask(sql)
}

/// Whether a file has the bytes of a new small build, apart from the first hundred, where SQLite keeps
/// its counters and the journal mode.
fn is_as_built(path: &Path) -> bool {
    fs::read(path).unwrap()[100..] == fs::read(small_database()).unwrap()[100..]
}

/// Enough changes to spill into the file before they are committed.
const UNFINISHED: &str = "PRAGMA cache_size = 5; BEGIN; DELETE FROM samples; DELETE FROM key_sums";

#[test]
#[ignore = "needs sqlite3"]
fn a_build_does_not_replace_a_file_under_a_writer() {
    for mode in ["WAL", "DELETE"] {
        let (_folder, path) = small_copy();
        let mut client = Client::open(&path);
        client.ask(&format!("PRAGMA journal_mode = {mode}; BEGIN IMMEDIATE"));
        run(command(&path).args(["build", "--force"]), b"").failed_with("another program");
        assert_eq!(client.ask("CREATE TABLE t (x); COMMIT; PRAGMA integrity_check"), "ok");
    }
}

#[test]
#[ignore = "needs sqlite3"]
fn open_clients_see_the_new_content_and_lose_none_of_each_others_work() {
    for mode in ["delete", "wal"] {
        let (_folder, path) = copy();
        let mut early = Client::open(&path);
        early.ask(&format!("PRAGMA journal_mode = {mode}; SELECT count(*) FROM games"));
        run(command(&path).args(["build", "--small"]), b"").succeeded();
        assert!(is_as_built(&path));
        let mut late = Client::open(&path);
        late.ask("PRAGMA journal_mode = WAL; CREATE TABLE notes (n); INSERT INTO notes VALUES (1)");
        let seen = early.ask("INSERT INTO notes VALUES (2); SELECT count(*) FROM samples");
        assert_eq!(seen, "0");
        drop(early);
        late.kill();
        assert_eq!(shell(&path, "SELECT sum(n) FROM notes; PRAGMA quick_check"), "3\nok");
    }
}

/// Earlier releases wrote pages of this size.
#[test]
#[ignore = "needs sqlite3"]
fn a_file_with_a_log_and_other_pages_is_rebuilt_under_an_open_client() {
    let (_folder, path) = small_copy();
    let mut client = Client::open(&path);
    client.ask("PRAGMA page_size = 8192; VACUUM; PRAGMA journal_mode = WAL; DELETE FROM games");
    run(command(&path).args(["build", "--small", "--force"]), b"").succeeded();
    let seen = client.ask("SELECT count(*) FROM games; PRAGMA journal_mode; PRAGMA page_size");
    assert_eq!(seen, "1474\nwal\n8192");
}

#[test]
#[ignore = "needs sqlite3 and a full build"]
fn a_handle_finds_the_sides_of_a_fuller_build() {
    let (_folder, path) = small_copy();
    let (database, side) = (Database::open(&path).unwrap(), value("1/8"));
    assert!(matches!(database.side_id(side.onside()), Err(Error::NotCovered(_))));
    assert_eq!(shell(&path, &format!(".restore '{}'\n", full_database().display())), "");
    let id = database.side_id(side.onside()).unwrap();
    assert_eq!(
        (database.side_name(id).unwrap(), database.side_of(id).unwrap()),
        ("1/8", side.onside())
    );
    assert_eq!(database.side_ids().unwrap().len(), 5066);
}

#[test]
#[cfg(unix)]
#[ignore = "needs sqlite3"]
fn what_a_dead_writer_left_is_never_applied_to_the_new_file() {
    let committed = "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0; DELETE FROM samples";
    for (work, is_deleted) in [(UNFINISHED, false), (committed, false), (committed, true)] {
        let ((folder, path), elsewhere) = (copy(), tempfile::tempdir().unwrap());
        let link = elsewhere.path().join("link.sqlite");
        std::os::unix::fs::symlink(&path, &link).unwrap();
        let mut client = Client::open(&path);
        client.ask(work);
        client.kill();
        assert!(file_names(folder.path()).len() > 1);
        if is_deleted {
            fs::remove_file(&path).unwrap();
        }
        run(command(&link).args(["build", "--small", "--force"]), b"").succeeded();
        assert_eq!(shell(&path, "SELECT count(*) FROM games; PRAGMA quick_check"), "1474\nok");
        assert!(is_as_built(&path) && link.is_symlink());
    }
}

#[test]
#[ignore = "needs sqlite3"]
fn a_reader_recovers_from_a_dead_writer() {
    let (_folder, path) = copy();
    let database = Database::open(&path).unwrap();
    let mut client = Client::open(&path);
    client.ask(UNFINISHED);
    client.kill();
    assert_eq!(database.game(&value("*")).unwrap().birthday, 1);
    run(command(&path).arg("verify"), b"").succeeded();
}

#[test]
#[ignore = "needs sqlite3"]
fn everything_works_on_a_file_that_a_user_has_made_their_own() {
    let (folder, path) = small_copy();
    let mut client = Client::open(&path);
    let made = client.ask(
        "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0;
        CREATE TABLE notes (side REFERENCES sides (name)); INSERT INTO notes VALUES ('no side');
        CREATE INDEX by_mean ON games (mean); CREATE VIEW broken AS SELECT * FROM gone;
        CREATE TRIGGER keep AFTER DELETE ON games BEGIN SELECT 1; END; ANALYZE",
    );
    assert_eq!(made, "wal\n0");
    let questions = [
        &["show", "R4.7"][..],
        &["nogo", ".b."],
        &["query", "side-growth"],
        &["draw", "grid", "2"],
    ];
    for arguments in questions {
        let answer = |path| run(command(path).args(arguments), b"").succeeded().out;
        assert_eq!(answer(&path), answer(&small_database()));
    }
    let notes = run(command(&path).args(["sql", "SELECT * FROM notes"]), b"").succeeded();
    assert!(notes.out.contains("no side"));
    let added = "table notes, index by_mean, view broken, trigger keep";
    assert!(run(command(&path).arg("verify"), b"").succeeded().out.contains(added));

    // What is still in the log is shipped too.
    assert!(run(command(&path).arg("pack"), b"").succeeded().err.contains(added));
    let packed = fs::read(folder.path().join("onside.sqlite.zst")).unwrap();
    let shipped = folder.path().join("shipped.sqlite");
    fs::write(&shipped, zstd::decode_all(&packed[..]).unwrap()).unwrap();
    assert_eq!(shell(&shipped, "SELECT * FROM notes; PRAGMA journal_mode"), "no side\ndelete");

    client.ask("ALTER TABLE sample_seeds ADD COLUMN remark TEXT");
    drop(client);
    let refused = run(command(&path).arg("build"), b"").failed_with(added);
    refused.failed_with("column sample_seeds.remark").failed_with("--force");
    assert_eq!(shell(&path, "SELECT * FROM notes; PRAGMA journal_mode"), "no side\nwal");
    run(command(&path).args(["build", "--small", "--force"]), b"").succeeded();
    assert!(is_as_built(&path));
}

#[test]
#[ignore = "needs sqlite3 and python3"]
fn user_objects_may_use_functions_and_virtual_tables() {
    let (_folder, path) = small_copy();
    let made = shell(
        &path,
        "CREATE INDEX rounded ON games (ceil(mean)); CREATE INDEX few ON games (id) WHERE name REGEXP '^1';
        CREATE INDEX in_order ON games (name COLLATE uint);
        CREATE VIRTUAL TABLE notes USING fts5 (text); INSERT INTO notes VALUES ('a hot game');
        CREATE VIRTUAL TABLE older USING fts4 (text); INSERT INTO older VALUES ('a hot game');
        CREATE VIRTUAL TABLE boxes USING rtree (id, low, high); INSERT INTO boxes VALUES (7, 0, 1)",
    );
    assert_eq!(made, "");
    let before = fs::read(&path).unwrap();
    let sql = |sql| run(command(&path).args(["sql", sql]), b"");
    for statement in [
        "SELECT text FROM notes WHERE notes MATCH 'hot' ORDER BY rank",
        "SELECT text FROM older WHERE older MATCH 'hot'",
        "SELECT 'a hot game' FROM boxes WHERE low < 1",
    ] {
        assert!(sql(statement).succeeded().out.ends_with("\na hot game\n"));
    }
    sql("INSERT INTO notes (notes) VALUES ('rebuild')").failed_with("only reading");
    assert!(fs::read(&path).unwrap() == before);
    let verify = || run(command(&path).arg("verify"), b"");
    assert!(
        verify().succeeded().out.contains("index rounded, index few, index in_order, table notes")
    );

    let own_function = "import sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.create_function('mine', 1, abs, deterministic=True)
database.executescript('CREATE TABLE t (x CHECK (mine(x)), y AS (mine(x)) UNIQUE); INSERT INTO t VALUES (1)')";
    run(Command::new("python3").args(["-c", own_function]).arg(&path), b"").succeeded();
    verify().succeeded();
    shell(&path, "PRAGMA ignore_check_constraints = ON; UPDATE sources SET used_for = 'x'");
    verify().failed_with("integrity");
}

#[test]
#[ignore = "needs sqlite3"]
fn an_idle_handle_holds_no_lock() {
    let (_folder, path) = copy();
    let database = Database::open(&path).unwrap();
    // Each of these needs the file to itself.
    for (change, said) in [
        ("CREATE INDEX by_mean ON games (mean)", ""),
        ("PRAGMA journal_mode = WAL", "wal"),
        ("PRAGMA journal_mode = DELETE", "delete"),
        ("DROP INDEX by_mean; VACUUM", ""),
    ] {
        let second = Database::open(&path).unwrap();
        assert_eq!(shell(&path, change), said);
        for handle in [&database, &second] {
            assert_eq!(handle.game(&value("{1|0}")).unwrap().mean, 0.5);
            assert_eq!(handle.sql("SELECT 1", &[], SqlOptions::default()).unwrap().count(), 1);
        }
    }
}

#[test]
#[ignore = "needs sqlite3"]
fn a_second_handle_leaves_the_lock_of_a_running_statement() {
    let (_folder, path) = copy();
    let database = Database::open(&path).unwrap();
    let mut rows = database.sql("SELECT code FROM regions", &[], SqlOptions::default()).unwrap();
    rows.next().unwrap().unwrap();
    drop(Database::open(&path).unwrap());
    assert!(shell(&path, "VACUUM").contains("locked"));
    assert_eq!(rows.map(Result::unwrap).count(), 4 + 256 + 262_144 - 1);
}

/// The lock lasts longer than one wait, and not as long as two.
#[test]
#[ignore = "holds a lock for nine seconds"]
fn a_reader_waits_for_a_lock_only_once() {
    let (_folder, path) = copy();
    let (database, writer) = (Database::open(&path).unwrap(), crate::damage::writable(&path));
    writer.execute_batch("BEGIN EXCLUSIVE").unwrap();
    std::thread::scope(|scope| {
        let readers = [
            scope.spawn(|| Database::open(&path).map(drop)),
            scope.spawn(|| database.games().map(drop)),
        ];
        std::thread::sleep(Duration::from_secs(9));
        writer.execute_batch("ROLLBACK").unwrap();
        for reader in readers {
            assert!(reader.join().unwrap().unwrap_err().to_string().contains("locked"));
        }
    });
    assert_eq!(database.games().unwrap().len(), 1474);
}

/// Starts a command, and waits until it has threads for its checks. By then it has read the file.
#[cfg(target_os = "linux")]
fn checking(path: &Path, name: &str) -> Child {
    let mut child =
        command(path).arg(name).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 2 {
        assert!(child.try_wait().unwrap().is_none(), "it ended before its checks");
        std::thread::yield_now();
    }
    child
}

#[test]
#[cfg(target_os = "linux")]
fn verify_lets_writers_in_and_judges_the_file_as_it_found_it() {
    let (_folder, path) = copy();
    let mut verify = checking(&path, "verify");
    let writer = crate::damage::writable(&path);
    writer.busy_timeout(Duration::ZERO).unwrap();
    let written = writer.execute_batch("DELETE FROM published_figures; DELETE FROM samples");
    assert!(verify.wait().unwrap().success());
    written.unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn a_killed_pack_leaves_no_copy_of_the_database() {
    let (folder, path) = copy();
    let mut pack = checking(&path, "pack");
    pack.kill().unwrap();
    pack.wait().unwrap();
    assert_eq!(file_names(folder.path()), ["onside.sqlite"]);
}

#[test]
#[ignore = "writes and verifies more than 1 GiB"]
fn a_file_too_large_for_memory_is_verified_where_it_lies() {
    let (_folder, path) = copy();
    let padding = "CREATE TABLE big AS SELECT zeroblob(1 << 20) FROM games LIMIT 1030";
    crate::damage::writable(&path).execute_batch(padding).unwrap();
    assert!(run(command(&path).arg("verify"), b"").succeeded().out.contains("table big"));
}

#[test]
#[ignore = "needs cp and a full build"]
fn a_file_that_is_written_over_gives_right_answers_or_errors() {
    let (_folder, path) = copy();
    let database = Database::open(&path).unwrap();
    let over = database.side_id(value("over").onside()).unwrap();
    let expected = database.side(over).unwrap();
    let look = || database.side(over).map(|found| assert_eq!(found.key3, expected.key3));

    run(Command::new("cp").arg("/dev/null").arg(&path), b"").succeeded();
    assert!(matches!(look(), Err(Error::NotOnside { .. })));
    for source in [full_database(), self::database(), full_database()] {
        let mut copying = Command::new("cp").arg(source).arg(&path).spawn().unwrap();
        while copying.try_wait().unwrap().is_none() {
            look().ok();
        }
        look().unwrap();
    }
}

#[test]
#[ignore = "needs sqlite3"]
fn a_handle_does_not_read_the_log_of_the_file_that_replaced_its_own() {
    let (folder, path) = copy();
    let database = Database::open(&path).unwrap();
    let before = database.game(&value("*")).unwrap();
    let other = folder.path().join("other");
    fs::copy(self::database(), &other).unwrap();
    shell(&other, "DELETE FROM samples; VACUUM");
    fs::rename(&other, &path).unwrap();
    let mut client = Client::open(&path);
    client.ask("PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT * FROM games");
    assert_eq!(database.game(&value("*")).unwrap(), before);
    assert_eq!(client.ask("INSERT INTO t SELECT * FROM t; PRAGMA quick_check"), "ok");
}

#[test]
#[ignore = "needs Datasette"]
fn the_dataset_has_its_size_and_datasette_opens_every_table_query_and_kind_of_link() {
    let (folder, path) = copy();
    run(command(&path).arg("pack"), b"").succeeded();
    let size = |name| fs::metadata(folder.path().join(name)).unwrap().len();
    assert!(size("onside.sqlite") < 110_000_000 && size("onside.sqlite.zst") < 20_000_000);
    run(python().arg(script("browse.py")).arg(folder.path()), b"").succeeded();
}

#[test]
#[ignore = "needs DuckDB"]
fn duckdb_lists_and_reads_every_table_and_view() {
    run(python().arg(script("duck.py")).arg(database()), b"").succeeded();
}

#[test]
#[ignore = "needs NumPy"]
fn a_saved_query_names_a_parameter_that_is_a_numpy_integer() {
    let program = "import sqlite3, numpy, sys
database = sqlite3.connect(sys.argv[1])
(sql,) = database.execute(\"SELECT sql FROM saved_queries WHERE name = 'four-position-sides'\").fetchone()
print(database.execute(sql, {'code': numpy.int64(38404994)}).fetchall())";
    run(python().args(["-c", program]).arg(database()), b"")
        .failed_with("the parameter :code must");
}
