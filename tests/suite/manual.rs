//! The manual is true: its `console` examples give what they show, and its generated files are
//! current. With `ONSIDE_BLESS=1`, these tests rewrite the manual instead.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{
    BINARY, assert_current, database, domineering_database, file_names, full_database,
    large_database, longest_database, onside, root, rows, run, six_database, walls_database,
};

type Build = fn() -> PathBuf;

/// What the examples call the databases other than the default one.
const LONGER_BUILDS: [(&str, Build); 6] = [
    ("domineering.sqlite", domineering_database),
    ("large.sqlite", large_database),
    ("longest.sqlite", longest_database),
    ("full.sqlite", full_database),
    ("six.sqlite", six_database),
    ("walls.sqlite", walls_database),
];

/// The README and the pages of the manual, in a copy of the source.
pub fn pages(source: &Path) -> Vec<PathBuf> {
    let names = file_names(&source.join("docs")).into_iter().filter(|name| name.ends_with(".md"));
    names.map(|name| source.join("docs").join(name)).chain([source.join("README.md")]).collect()
}

/// What one line of a `console` example prints, when it is run from the top of the source.
fn output(source: &Path, example: &str) -> String {
    let mut script = example.replace(" onside.sqlite", " \"$ONSIDE_DB\"");
    for (name, path) in LONGER_BUILDS.iter().filter(|(name, _)| example.contains(name)) {
        script = script.replace(name, &format!("'{}'", path().display()));
    }
    let mut folders = vec![Path::new(BINARY).parent().unwrap().to_owned()];
    folders.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap()));
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("exec 2>&1; {script}")])
        .current_dir(source)
        .env("PATH", std::env::join_paths(folders).unwrap())
        .env("ONSIDE_DB", database());
    run(&mut shell, b"").out.replace("\r\n", "\n")
}

/// A page with today's output under each example that `is_chosen` picks, and the number of those.
pub fn with_output_of_examples(
    source: &Path,
    page: &Path,
    is_chosen: impl Fn(&str) -> bool,
) -> (String, usize) {
    let (mut text, mut examples) = (String::new(), 0);
    let (mut in_console, mut in_output) = (false, false);
    for line in fs::read_to_string(page).unwrap().lines() {
        let example = line.strip_prefix("$ ").filter(|_| in_console);
        if line.starts_with("```") {
            (in_console, in_output) = (line == "```console", false);
        } else if example.is_some() {
            in_output = example.is_some_and(&is_chosen);
        } else if in_output {
            continue;
        }
        text += &format!("{line}\n");
        if let Some(example) = example.filter(|_| in_output) {
            text += &output(source, example);
            examples += 1;
        }
    }
    (text, examples)
}

fn run_examples(is_chosen: impl Fn(&str) -> bool) {
    let mut count = 0;
    for page in pages(root()) {
        let (expected, examples) = with_output_of_examples(root(), &page, &is_chosen);
        assert_current(&page, &expected);
        count += examples;
    }
    assert!(count > 0);
}

fn needs_only_the_default_build(example: &str) -> bool {
    example.starts_with("onside ") && LONGER_BUILDS.iter().all(|(name, _)| !example.contains(name))
}

pub fn needs_a_longest_build(example: &str) -> bool {
    example.contains("longest.sqlite") || example.contains("domineering.sqlite")
}

#[test]
#[cfg(unix)]
fn examples_give_what_they_show() {
    run_examples(needs_only_the_default_build);
}

#[test]
#[ignore = "needs the longer builds, sqlite3 and python3"]
fn the_other_examples_do_too() {
    run_examples(|example| {
        !needs_only_the_default_build(example) && !needs_a_longest_build(example)
    });
}

#[test]
#[ignore = "needs the longest build"]
fn and_so_do_those_of_the_longest_build() {
    run_examples(|example| example.contains("longest.sqlite"));
}

#[test]
#[ignore = "needs the build with Domineering to 18 squares"]
fn and_those_of_the_longest_domineering_build() {
    run_examples(|example| example.contains("domineering.sqlite"));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| -> String {
        let kept = heading.trim_start_matches('#').trim().chars();
        let kept = kept.filter(|c| c.is_alphanumeric() || " -_".contains(*c));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let mut broken = Vec::new();
    for page in pages(root()).into_iter().chain([root().join("CHANGELOG.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            if !target.exists() || !(heading.is_empty() || has_heading()) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
#[ignore = "needs the examples, which `cargo test` compiles"]
fn the_example_programs_find_the_known_values() {
    for (name, line) in [
        ("checkers", "two kings against one: on, from 16432 positions"),
        ("domineering", "5 by 5: mean 0, temperature -1, value 0"),
        ("fox_and_geese", "2over: if the fox starts, left wins"),
    ] {
        let program = Path::new(BINARY).with_file_name("examples").join(name);
        let out = run(&mut Command::new(program), b"").succeeded().out;
        assert!(out.lines().any(|found| found == line), "{out}");
    }
}

#[test]
fn the_schema_reference_is_current() {
    let mut page = "# Schema\n\nThe tables and views of format version 1, from the file's own `descriptions` table. Games and sides\nappear by their printed names, and yes and no as 1 and 0.\n".to_owned();
    let sql = "SELECT s.name, s.type, description FROM sqlite_schema s JOIN descriptions ON table_name = s.name AND column_name = '' ORDER BY 1";
    for table in rows(sql) {
        page += &format!(
            "\n## `{}` ({})\n\n{}\n\n| column | holds |\n|---|---|\n",
            table[0], table[1], table[2]
        );
        let sql = format!(
            "SELECT name, description FROM pragma_table_xinfo('{0}') JOIN descriptions ON table_name = '{0}' AND column_name = name ORDER BY cid",
            table[0]
        );
        page.extend(
            rows(&sql)
                .iter()
                .map(|column| format!("| `{}` | {} |\n", column[0], column[1].replace('|', "\\|"))),
        );
    }
    assert_current(&root().join("docs/schema.md"), &page);
}

#[test]
fn the_pictures_are_current() {
    for (file, arguments) in [
        ("region", ["draw", "region", "R4.38404994"]),
        ("board", ["draw", "game", "amazons(x.../.#../...o)"]),
        ("grid", ["draw", "grid", "2"]),
        ("hasse", ["draw", "lattice", "2"]),
        ("side", ["draw", "side", "upon + upon + upon + 1/2"]),
        ("thermograph", ["draw", "thermograph", "{{5|2}|-1}"]),
        ("tutorial", ["draw", "thermograph", "domineering(.../...)"]),
        ("ko", ["draw", "thermograph", "a={b|0}; b={1|a}"]),
        ("komaster", ["draw", "thermograph", "a={15|b}; b={a|c}; c={d|-12}; d={14|c}"]),
        ("no-stopper-form", ["draw", "side", "a{0,{1|0,{{0|a}|0}}|0}"]),
        ("first-term", ["draw", "side", "a{0,{{0|{0|a}}|0,*}|0,*}"]),
        ("second-term", ["draw", "side", "a{0,{{0|*,{0,*|0,a}}|0,*}|0,*}"]),
        ("unstable", ["draw", "side", "{{0|^<on>}|0,upon*}"]),
    ] {
        assert_current(
            &root().join(format!("docs/{file}.svg")),
            &onside(&arguments).succeeded().out,
        );
    }
}
