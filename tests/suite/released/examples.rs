//! The examples of the last release, run on today's code. They stand for the programs that follow its
//! user docs. `.ci/released` unpacks that release around its binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value as Json;

use super::binary;
use crate::manual::{pages, with_output_of_examples};
use crate::support::{assert_same_lines, database, file_names, root, run};

fn source() -> PathBuf {
    binary().parent().unwrap().to_owned()
}

/// Whether the changelog says that an example no longer works as it did. It does so by quoting one of
/// the example's lines in a block of text.
fn is_named_in_changelog(example: &str) -> bool {
    let changelog = fs::read_to_string(root().join("CHANGELOG.md")).unwrap();
    let quoted = fenced_blocks(changelog.lines());
    let mut named =
        quoted.iter().filter(|(kind, _)| kind == "text").flat_map(|(_, text)| text.lines());
    named.any(|named| example.lines().any(|line| line.trim() == named))
}

/// The blocks of code in some Markdown, each with the words after its opening fence.
fn fenced_blocks<'a>(mut lines: impl Iterator<Item = &'a str>) -> Vec<(String, String)> {
    let mut found = Vec::new();
    while let Some(kind) = lines.find_map(|line| line.strip_prefix("```")) {
        let code: Vec<&str> = lines.by_ref().take_while(|line| !line.starts_with("```")).collect();
        found.push((kind.to_owned(), code.join("\n")));
    }
    found
}

/// `rustc` or `rustdoc`, with today's crates as the tests have them compiled. `$ONSIDE_ARTIFACTS` is the
/// file of Cargo's messages that say where those are.
fn compiler(name: &str) -> Command {
    let messages = fs::read_to_string(std::env::var_os("ONSIDE_ARTIFACTS").unwrap()).unwrap();
    let mut command = Command::new(name);
    command.args(["--edition", "2024"]);
    for message in messages.lines().map(|line| serde_json::from_str::<Json>(line).unwrap()) {
        let name = message["target"]["name"].as_str().unwrap_or_default();
        let library = Path::new(message["filenames"][0].as_str().unwrap_or_default());
        if ["onside", "onside_core", "rand_chacha", "tempfile"].contains(&name)
            && library.extension().is_some_and(|extension| extension == "rlib")
        {
            command.arg(format!("--extern={name}={}", library.display()));
            command.arg(format!("-Ldependency={}", library.parent().unwrap().display()));
        }
    }
    command
}

/// The lines of the doc comments in a folder of Rust.
fn doc_comments(folder: &Path) -> Vec<String> {
    let mut lines = Vec::new();
    for path in file_names(folder).into_iter().map(|name| folder.join(name)) {
        if path.is_dir() {
            lines.extend(doc_comments(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            for line in fs::read_to_string(path).unwrap().lines().map(str::trim_start) {
                let text = line.strip_prefix("///").or(line.strip_prefix("//!"));
                lines.extend(text.map(|text| text.trim_start().to_owned()));
            }
        }
    }
    lines
}

#[test]
#[ignore = "needs the last release"]
fn the_commands_in_its_manual_give_what_they_show() {
    let is_kept =
        |example: &str| !example.contains("longest.sqlite") && !is_named_in_changelog(example);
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
    let mut examples = Vec::new();
    for page in pages(&source()) {
        let blocks = fenced_blocks(fs::read_to_string(page).unwrap().lines());
        examples.extend(blocks.into_iter().filter(|(kind, _)| kind.starts_with("rust")));
    }
    let crates = ["src", "build", "core/src"].map(|folder| doc_comments(&source().join(folder)));
    examples.extend(fenced_blocks(crates.iter().flatten().map(String::as_str)));
    examples.retain(|(kind, code)| kind != "text" && !is_named_in_changelog(code));

    let mut library = String::new();
    for (number, (kind, code)) in examples.iter().enumerate() {
        let doc = format!("```{kind}\n{code}\n```");
        library += &format!("#[doc = {doc:?}]\nmod example_{number} {{}}\n");
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("examples.rs"), library).unwrap();
    let mut rustdoc = compiler("rustdoc");
    rustdoc.args(["--test", "examples.rs", "--cfg", "feature=\"build\""]).current_dir(&folder);
    let ran = run(&mut rustdoc, b"");
    assert_eq!(ran.status, Some(0), "{}{}", ran.out, ran.err);
    assert!(
        !examples.is_empty() && ran.out.matches("... ok").count() == examples.len(),
        "{}",
        ran.out
    );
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
