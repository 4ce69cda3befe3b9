//! Builds are reproducible, and never lose a file.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use onside::build::{BuildError, Obstacle};
use onside::unstable::DEFAULT_DIGEST;
use onside_oracle::Dice;
use rusqlite::Connection;

use crate::damage::writable;
use crate::support::{BINARY, command, copy, database, file_names, rows, rows_in, run, small_copy};

#[test]
fn the_content_has_its_pinned_digest() {
    assert_eq!(rows("SELECT value FROM metadata WHERE key = 'digest'"), [[DEFAULT_DIGEST]]);
}

#[test]
#[ignore = "runs three builds"]
fn builds_at_once_on_any_number_of_threads_give_the_same_bytes() {
    let (folder, path) = copy();
    fs::write(&path, &fs::read(&path).unwrap()[..5000]).unwrap();
    fs::write(folder.path().join(".onside.sqlite.abc123.partial"), "left by a killed build")
        .unwrap();
    let other = folder.path().join("other.sqlite");
    let builds = [(&path, "3"), (&path, "7"), (&other, "1")].map(|(path, threads)| {
        command(path)
            .arg("build")
            .env("RAYON_NUM_THREADS", threads)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    });
    assert!(builds.map(|mut build| build.wait().unwrap().success()) == [true; 3]);
    let expected = fs::read(database()).unwrap();
    assert!(fs::read(&path).unwrap() == expected && fs::read(&other).unwrap() == expected);
    assert_eq!(file_names(folder.path()), ["onside.sqlite", "other.sqlite"]);
}

#[test]
fn another_file_is_not_replaced_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("thesis.db");
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE chapters (text)").unwrap();
    let before = fs::read(&path).unwrap();
    run(command(&path).arg("build"), b"")
        .failed_with("not an onside database")
        .failed_with("--force");
    assert_eq!(fs::read(&path).unwrap(), before);
    let ours = fs::read(database()).unwrap();
    for bytes in
        [&b"\n"[..], b"S", b"ab", &before[..50], &ours[..50], &before[..90], &before[..5000]]
    {
        let path = folder.path().join("small");
        fs::write(&path, bytes).unwrap();
        run(command(&path).arg("build"), b"").failed_with("not an onside database");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    run(command(folder.path()).args(["build", "--force"]), b"").failed_with("not an ordinary file");
    run(command(&folder.path().join("no/such/folder.db")).arg("build"), b"")
        .failed_with("cannot write");
}

#[test]
#[ignore = "runs a build"]
fn force_replaces_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("thesis.db");
    Connection::open(&path)
        .unwrap()
        .execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE chapters (text)")
        .unwrap();
    assert!(
        run(command(&path).args(["build", "--small", "--force"]), b"")
            .succeeded()
            .out
            .contains("sides")
    );
    run(command(&path).args(["show", "1"]), b"").succeeded();
}

#[test]
fn user_objects_are_kept_whatever_descriptions_says_of_them() {
    let (_folder, path) = copy();
    let change = |sql| writable(&path).execute_batch(sql).unwrap();
    let is_refused_for = |added| run(command(&path).arg("build"), b"").failed_with(added);
    change(
        "CREATE TABLE notes (side REFERENCES sides (name), remark); INSERT INTO notes VALUES ('x', 1);
        CREATE VIEW mine AS SELECT 1 AS one;
        INSERT INTO descriptions VALUES ('notes', '', 'Mine.'), ('notes', 'side', 'A side.'), ('mine', '', 'One.')",
    );
    is_refused_for("added to it: table notes, view mine;");
    let verified = run(command(&path).arg("verify"), b"").succeeded();
    assert!(verified.out.contains("table notes, view mine"), "{}", verified.out);
    change(
        "ALTER TABLE sample_seeds ADD COLUMN remark TEXT;
        INSERT INTO descriptions VALUES ('sample_seeds', 'remark', 'Mine.')",
    );
    is_refused_for("added to it: table notes, view mine, column sample_seeds.remark;");
    change("DROP TABLE descriptions");
    is_refused_for("added to it: table notes, view mine, column sample_seeds.remark;");
    change("DROP VIEW side_order; CREATE TABLE side_order AS SELECT * FROM side_covers");
    is_refused_for("table side_order");
}

#[test]
fn rows_that_a_user_added_or_changed_stop_a_build_and_their_table_is_named() {
    for (change, named) in [
        ("INSERT INTO saved_queries VALUES ('mine', 'Mine.', 'SELECT 1')", "table saved_queries"),
        ("UPDATE games SET mean = 7 WHERE id = 9", "table games"),
        ("DELETE FROM notation WHERE id = 2", "table notation"),
        ("INSERT INTO descriptions VALUES ('plans', '', 'Mine.')", "table descriptions"),
        ("UPDATE metadata SET value = 'mine' WHERE key = 'digest'", "table metadata"),
        ("INSERT INTO packed_index VALUES ('mine', '', x'00')", "table packed_index"),
        (
            "DROP VIEW side_order; CREATE VIEW side_order AS SELECT 1 -- Mine.\n AS x",
            "view side_order",
        ),
        ("DROP TABLE descriptions; UPDATE sources SET used_for = 'Mine.'", "table sources"),
    ] {
        let (_folder, path) = small_copy();
        writable(&path).execute_batch(change).unwrap();
        let before = fs::read(&path).unwrap();
        run(command(&path).arg("build"), b"")
            .failed_with(&format!("changed in: {named}; use --force"));
        assert!(fs::read(&path).unwrap() == before, "{change}");
    }
}

fn build_small(path: &Path) -> crate::support::Ran {
    run(command(path).args(["build", "--small"]), b"")
}

#[test]
#[ignore = "runs four builds"]
fn a_file_that_has_the_content_is_untouched_and_one_that_lacks_some_is_mended() {
    let (folder, path) = small_copy();
    let state = || (fs::read(&path).unwrap(), fs::metadata(&path).unwrap().modified().unwrap());
    for upkeep in ["", "ANALYZE; VACUUM; PRAGMA journal_mode = WAL"] {
        writable(&path).execute_batch(upkeep).unwrap();
        let before = state();
        assert!(build_small(&path).succeeded().err.contains("untouched"));
        assert!(state() == before, "{upkeep}");
    }
    for loss in ["DROP TABLE notation", "PRAGMA journal_mode = DELETE; DROP VIEW side_order"] {
        writable(&path).execute_batch(loss).unwrap();
        assert!(build_small(&path).succeeded().err.contains("wrote"));
        run(command(&path).arg("verify"), b"").succeeded();
    }
    assert_eq!(file_names(folder.path()), ["onside.sqlite"]);
}

#[test]
#[ignore = "runs a build"]
fn a_change_that_is_made_during_a_build_stops_it_too() {
    let (_folder, path) = small_copy();
    let mut options = onside::build::Options::default();
    options.small = true;
    let refusal = onside::build::build(&path, options, |progress| {
        if progress.stage == "saving" {
            writable(&path).execute_batch("INSERT INTO metadata VALUES ('mine', 'late')").unwrap();
        }
    });
    let Err(BuildError::Occupied { reason, .. }) = refusal else { panic!("{refusal:?}") };
    assert!(reason.yields_to_force());
    assert!(matches!(reason, Obstacle::UserWork { changed, .. } if changed == ["table metadata"]));
}

#[test]
#[cfg(unix)]
#[ignore = "runs two builds"]
fn a_build_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, real, hard] = ["link", "real.sqlite", "same"].map(|name| folder.path().join(name));
    symlink("real.sqlite", &link).unwrap();
    build_small(&link).succeeded();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    fs::hard_link(&real, &hard).unwrap();
    writable(&real).execute_batch("DROP TABLE notation").unwrap();
    build_small(&link).succeeded();
    assert!(link.is_symlink() && fs::read(&hard).unwrap() == fs::read(&real).unwrap());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(file_names(folder.path()), ["link", "real.sqlite", "same"]);
}

#[test]
#[ignore = "runs a build, and needs a POSIX shell"]
fn a_failed_write_leaves_the_old_content_whole() {
    let (folder, path) = small_copy();
    writable(&path).execute_batch("DROP TABLE notation").unwrap();
    let old = fs::read(&path).unwrap();
    // A limit on file size fails the write part way, as a full disk does.
    let limited = "trap '' XFSZ; ulimit -f 8000; exec \"$0\" build --small";
    run(Command::new("sh").args(["-c", limited, BINARY]).env("ONSIDE_DB", &path), b"")
        .failed_with("cannot write");
    run(command(&path).args(["show", "1"]), b"").succeeded();
    assert!(fs::read(&path).unwrap() == old);
    assert_eq!(file_names(folder.path()), ["onside.sqlite"]);
}

/// Whether a transaction sees the old content whole, which has no samples and a table `log`, or the new.
fn is_old(client: &Connection) -> bool {
    let sql =
        "SELECT (SELECT value FROM metadata WHERE key = 'build'), (SELECT count(*) FROM samples),
        (SELECT count(*) FROM sqlite_schema WHERE name = 'log'), (SELECT count(*) FROM games)";
    match &*rows_in(client, sql)[0].join(" ") {
        "small 0 1 1474" => true,
        "default 9000 0 1474" => false,
        mixture => panic!("{mixture}"),
    }
}

#[test]
#[ignore = "runs many builds"]
fn a_killed_build_leaves_the_old_content_whole_beside_a_reader_and_a_writer() {
    let mut dice = Dice::new(60);
    for (mode, suffix) in [("DELETE", "-journal"), ("WAL", "-wal")] {
        let (mut kept, mut saving_time) = (0, Duration::ZERO);
        // The first build is timed, the second is killed early, and the rest while they save.
        for round in 0..4 {
            let (folder, path) = small_copy();
            let client = || {
                let client = Connection::open(&path).unwrap();
                client.busy_timeout(Duration::from_secs(60)).unwrap();
                client
            };
            let (writer, reader, is_over) = (client(), client(), &AtomicBool::new(false));
            writer
                .execute_batch(&format!("PRAGMA journal_mode = {mode}; CREATE TABLE log (n)"))
                .unwrap();
            let journal = folder.path().join(format!("onside.sqlite{suffix}"));
            let is_saving = || {
                let size = |path| fs::metadata(path).map_or(0, |found| found.len());
                size(&journal).max(size(&path)) > 12 << 20
            };

            let committed = std::thread::scope(|scope| {
                scope.spawn(move || {
                    while !is_over.load(Ordering::Relaxed) {
                        is_old(&reader);
                        std::thread::sleep(Duration::from_millis(20));
                    }
                });
                let writing = scope.spawn(move || {
                    let mut committed = 0;
                    while !is_over.load(Ordering::Relaxed) {
                        writer.execute_batch("BEGIN IMMEDIATE").unwrap();
                        if is_old(&writer) {
                            committed += writer.execute("INSERT INTO log VALUES (1)", []).unwrap();
                        }
                        writer.execute_batch("COMMIT").unwrap();
                        std::thread::sleep(Duration::from_millis(50));
                    }
                    committed
                });
                let mut build = command(&path);
                build.args(["build", "--force"]).stdout(Stdio::null()).stderr(Stdio::null());
                let mut build = build.spawn().unwrap();
                while round != 1 && !is_saving() && build.try_wait().unwrap().is_none() {
                    std::thread::sleep(Duration::from_millis(1));
                }
                let started = Instant::now();
                if round > 0 {
                    let longest = if round == 1 { Duration::from_secs(5) } else { saving_time };
                    std::thread::sleep(
                        longest * dice.below(1000) as u32 * (round - 1).max(1) / 2000,
                    );
                    build.kill().unwrap();
                }
                let status = build.wait().unwrap();
                is_over.store(true, Ordering::Relaxed);
                if round == 0 {
                    assert!(status.success());
                    saving_time = started.elapsed();
                }
                writing.join().unwrap()
            });

            let after = client();
            assert_eq!(rows_in(&after, "PRAGMA quick_check"), [["ok"]], "{mode} {round}");
            if is_old(&after) {
                assert_eq!(rows_in(&after, "SELECT count(*) FROM log"), [[committed.to_string()]]);
                run(command(&path).arg("verify"), b"").succeeded();
                kept += 1;
            }
        }
        assert!((1..4).contains(&kept), "{mode}: {kept}");
    }
}
