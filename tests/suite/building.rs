//! Builds are reproducible, and never lose a file.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use onside::unstable::DEFAULT_DIGEST;

use crate::oracle::Dice;
use crate::support::{BINARY, command, copy, database, file_names, rows, run};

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
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch("CREATE TABLE chapters (text)")
        .unwrap();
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
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch("CREATE TABLE chapters (text)")
        .unwrap();
    assert!(
        run(command(&path).args(["build", "--force"]), b"").succeeded().out.contains("nogo_boards")
    );
    run(command(&path).args(["show", "1"]), b"").succeeded();
}

#[test]
fn additions_are_kept_whatever_descriptions_says_of_them() {
    let (_folder, path) = copy();
    let change = |sql| crate::damage::writable(&path).execute_batch(sql).unwrap();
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
#[cfg(unix)]
#[ignore = "runs two builds"]
fn a_build_keeps_links_and_permissions_and_tells_clients_to_reopen() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, real] = ["link", "real.sqlite"].map(|name| folder.path().join(name));
    symlink("real.sqlite", &link).unwrap();
    let says_to_reopen =
        || run(command(&link).arg("build"), b"").succeeded().err.contains("reopen");
    assert!(!says_to_reopen());
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    assert!(says_to_reopen());
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(file_names(folder.path()), ["link", "real.sqlite"]);
}

#[test]
#[ignore = "runs many builds, and needs a POSIX shell"]
fn a_killed_build_or_a_failed_write_leaves_the_old_file_whole() {
    let (folder, path) = copy();
    let new = fs::read(&path).unwrap();
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch("INSERT INTO metadata VALUES ('age', 'old')")
        .unwrap();
    let old = fs::read(&path).unwrap();

    // A limit on file size fails the write part way, as a full disk does.
    let started = Instant::now();
    run(
        Command::new("sh")
            .args(["-c", "trap '' XFSZ; ulimit -f 2000; exec \"$0\" build", BINARY])
            .env("ONSIDE_DB", &path),
        b"",
    )
    .failed_with("cannot write");
    let duration = started.elapsed();
    assert!(fs::read(&path).unwrap() == old);
    assert_eq!(file_names(folder.path()), ["onside.sqlite"]);

    let mut dice = Dice::new(60);
    let is_being_written = |name: &String| {
        name.ends_with(".partial")
            && fs::metadata(folder.path().join(name)).is_ok_and(|found| found.len() > 0)
    };
    for round in 0..23 {
        let strays = file_names(folder.path());
        let mut build = command(&path)
            .arg("build")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        if round < 20 {
            std::thread::sleep(duration * dice.below(1000) as u32 / 1000);
        } else {
            while build.try_wait().unwrap().is_none()
                && !file_names(folder.path())
                    .iter()
                    .any(|name| is_being_written(name) && !strays.contains(name))
            {}
        }
        build.kill().unwrap();
        build.wait().unwrap();
        let found = fs::read(&path).unwrap();
        assert!(found == old || found == new, "round {round}");
    }
    run(command(&path).arg("build"), b"").succeeded();
    assert_eq!(file_names(folder.path()), ["onside.sqlite"]);
}
