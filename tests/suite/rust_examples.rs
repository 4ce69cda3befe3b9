//! Finding the examples in Rust that a copy of the source has, and running them on today's code.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value as Json;

use crate::manual::pages;
use crate::support::{copy, file_names, root, run, six_database};

/// Some code between fences, in Markdown.
pub struct Fenced {
    /// The words after the opening fence, such as `rust,no_run`.
    pub kind: String,
    pub code: String,
}

pub fn fenced<'a>(mut lines: impl Iterator<Item = &'a str>) -> Vec<Fenced> {
    let mut found = Vec::new();
    while let Some(kind) = lines.find_map(|line| line.strip_prefix("```")) {
        let code: Vec<&str> = lines.by_ref().take_while(|line| !line.starts_with("```")).collect();
        found.push(Fenced { kind: kind.to_owned(), code: code.join("\n") });
    }
    found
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

/// The examples in Rust of the README, the manual and the reference.
pub fn rust_examples(source: &Path) -> Vec<Fenced> {
    let mut examples = Vec::new();
    for page in pages(source) {
        let all = fenced(fs::read_to_string(page).unwrap().lines());
        examples.extend(all.into_iter().filter(|example| example.kind.starts_with("rust")));
    }
    for folder in ["src", "build", "core/src"] {
        let all = fenced(doc_comments(&source.join(folder)).iter().map(String::as_str));
        examples.extend(all.into_iter().filter(|example| example.kind != "text"));
    }
    examples
}

/// `rustc` or `rustdoc`, with today's crates as the tests have them compiled. `$ONSIDE_ARTIFACTS` is the
/// file of Cargo's messages that say where those are.
pub fn compiler(name: &str) -> Command {
    let path = std::env::var_os("ONSIDE_ARTIFACTS");
    let path = path
        .expect("ONSIDE_ARTIFACTS names the output of `cargo test --no-run --message-format json`");
    let messages = fs::read_to_string(path).unwrap();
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

/// Runs examples in a folder that has `onside.sqlite` and `six.sqlite`. Those that `cargo test` only compiles are run too,
/// unless they would build or pack a database.
pub fn assert_examples_pass(examples: &[Fenced]) {
    let mut library = String::new();
    for (number, Fenced { kind, code }) in examples.iter().enumerate() {
        let is_slow = kind.contains("no_run") && code.contains("build::");
        let doc = format!("```{}\n{code}\n```", if is_slow { "no_run" } else { "" });
        library += &format!("#[doc = {doc:?}]\nmod example_{number} {{}}\n");
    }
    let (folder, _) = copy();
    fs::copy(six_database(), folder.path().join("six.sqlite")).unwrap();
    fs::write(folder.path().join("examples.rs"), library).unwrap();
    let mut rustdoc = compiler("rustdoc");
    rustdoc.args(["--test", "examples.rs", "--cfg", "feature=\"build\""]).current_dir(&folder);
    let ran = run(&mut rustdoc, b"");
    let passed = ran.out.matches("... ok").count();
    assert!(passed > 0 && passed == examples.len(), "{}{}", ran.out, ran.err);
}

#[test]
#[ignore = "needs the list of compiled crates"]
fn those_that_need_a_file_pass_beside_one() {
    let mut examples = rust_examples(root());
    examples.retain(|example| example.kind.contains("no_run"));
    assert_examples_pass(&examples);
}
