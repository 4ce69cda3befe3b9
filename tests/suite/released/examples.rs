//! The examples of the last release, run on today's code. They stand for the programs that follow its
//! user docs. `.ci/released` unpacks that release around its binary.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::binary;
use crate::manual::{needs_a_longest_build, pages, with_output_of_examples};
use crate::rust_examples::{assert_examples_pass, compiler, fenced, rust_examples};
use crate::support::{assert_same_lines, database, file_names, root, run};

fn source() -> PathBuf {
    binary().parent().unwrap().to_owned()
}

/// Whether the changelog says that an example no longer works as it did. It does so by quoting one of
/// the example's lines between the fences of a `text` listing.
fn is_named_in_changelog(example: &str) -> bool {
    let changelog = fs::read_to_string(root().join("CHANGELOG.md")).unwrap();
    let quoted = fenced(changelog.lines());
    let quoted = quoted.iter().filter(|fenced| fenced.kind == "text");
    let mut named = quoted.flat_map(|fenced| fenced.code.lines());
    named.any(|named| example.lines().any(|line| line.trim() == named))
}

#[test]
#[ignore = "needs the last release"]
fn the_commands_in_its_manual_give_what_they_show() {
    let is_kept =
        |example: &str| !needs_a_longest_build(example) && !is_named_in_changelog(example);
    let mut count = 0;
    for page in pages(&source()) {
        let (found, examples) = with_output_of_examples(&source(), &page, is_kept);
        assert_same_lines(&page, &fs::read_to_string(&page).unwrap(), &found);
        count += examples;
    }
    assert!(count > 0);
}

#[test]
#[ignore = "needs the last release"]
fn the_rust_in_its_manual_and_its_reference_passes() {
    let mut examples = rust_examples(&source());
    examples.retain(|example| !is_named_in_changelog(&example.code));
    assert_examples_pass(&examples);
}

#[test]
#[ignore = "needs the last release"]
fn its_example_programs_compile_and_run() {
    let (examples, folder) = (source().join("examples"), tempfile::tempdir().unwrap());
    fs::copy(database(), folder.path().join("onside.sqlite")).unwrap();
    // The first of these leaves the small file in `$OUT_DIR`, where the second includes it.
    let mut programs = vec![
        ("embedded/build.rs".to_owned(), ""),
        ("embedded/src/main.rs".to_owned(), "R2.66 R3.1093"),
    ];
    let names = file_names(&examples).into_iter().filter(|name| name.ends_with(".rs"));
    programs.extend(names.map(|name| (name, "")));
    for (name, arguments) in programs {
        let (path, program) = (examples.join(name), folder.path().join("program"));
        if is_named_in_changelog(&fs::read_to_string(&path).unwrap()) {
            continue;
        }
        let mut rustc = compiler("rustc");
        rustc.args(["-Copt-level=1", "-o"]).args([&program, &path]).env("OUT_DIR", folder.path());
        run(&mut rustc, b"").succeeded();
        let mut example = Command::new(&program);
        example
            .args(arguments.split_whitespace())
            .env("OUT_DIR", folder.path())
            .current_dir(&folder);
        assert!(!run(&mut example, b"").succeeded().out.is_empty(), "{}", path.display());
    }
}
