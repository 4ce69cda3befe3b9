//! The manual is true: its `console` examples give what they show, and its generated files are
//! current. With `ONSIDE_BLESS=1`, these tests rewrite the manual instead.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{
    BINARY, assert_current, database, file_names, full_database, longest_database, onside, root,
    rows, run, six_database, walls_database,
};

type Build = fn() -> PathBuf;

/// What the examples call the databases other than the default one.
const LONGER_BUILDS: [(&str, Build); 4] = [
    ("longest.sqlite", longest_database),
    ("full.sqlite", full_database),
    ("six.sqlite", six_database),
    ("walls.sqlite", walls_database),
];

/// Runs the examples that `is_chosen` picks, from the package's root.
fn run_examples(is_chosen: impl Fn(&str) -> bool) {
    let pages = file_names(&root().join("docs")).into_iter().filter(|name| name.ends_with(".md"));
    let folders = [Path::new(BINARY).parent().unwrap().to_owned()]
        .into_iter()
        .chain(std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect::<Vec<_>>());
    let search_path = std::env::join_paths(folders).unwrap();
    let mut examples = 0;
    for page in pages
        .map(|name| root().join("docs").join(name))
        .chain([root().join("README.md")])
        .collect::<Vec<PathBuf>>()
    {
        let (mut expected, mut in_console, mut in_output) = (String::new(), false, false);
        for line in fs::read_to_string(&page).unwrap().lines() {
            let example = line.strip_prefix("$ ").filter(|_| in_console);
            if line.starts_with("```") {
                (in_console, in_output) = (line == "```console", false);
            } else if example.is_some() {
                in_output = example.is_some_and(&is_chosen);
            } else if in_output {
                continue;
            }
            expected += &format!("{line}\n");
            if let Some(example) = example.filter(|_| in_output) {
                let mut script = example.replace(" onside.sqlite", " \"$ONSIDE_DB\"");
                for (name, path) in LONGER_BUILDS.iter().filter(|(name, _)| example.contains(name))
                {
                    script = script.replace(name, &format!("'{}'", path().display()));
                }
                let mut shell = Command::new("sh");
                shell
                    .args(["-c", &format!("exec 2>&1; {script}")])
                    .current_dir(root())
                    .env("PATH", &search_path)
                    .env("ONSIDE_DB", database());
                expected += &run(&mut shell, b"").out.replace("\r\n", "\n");
                examples += 1;
            }
        }
        assert_current(&page, &expected);
    }
    assert!(examples > 0);
}

fn needs_only_the_default_build(example: &str) -> bool {
    example.starts_with("onside ") && LONGER_BUILDS.iter().all(|(name, _)| !example.contains(name))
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
        !needs_only_the_default_build(example) && !example.contains("longest.sqlite")
    });
}

#[test]
#[ignore = "needs the longest build"]
fn and_so_do_those_of_the_longest_build() {
    run_examples(|example| example.contains("longest.sqlite"));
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
        ("grid", ["draw", "grid", "2"]),
        ("hasse", ["draw", "lattice", "2"]),
        ("side", ["draw", "side", "upon + upon + upon + 1/2"]),
        ("thermograph", ["draw", "thermograph", "{{5|2}|-1}"]),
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
