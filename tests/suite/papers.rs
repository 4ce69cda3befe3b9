//! Tables for papers: their notation, their markup, and that LaTeX accepts them.

use std::fs;
use std::path::Path;
use std::process::Command;

use onside_oracle::Dice;

use crate::support::{BINARY, database, onside, python, root, rows, run, value};

/// Text that LaTeX or Markdown would obey, or print as something else.
const AWKWARD: [&str; 7] = [
    r"\input{secret} \textbf{x}",
    "[1] 50% & #2 $x$",
    "*a* <b> |c|",
    "~x^2 &amp;",
    "a--b ``c'' \"d\"",
    r"\mathbf{on} \relax",
    "}a{",
];

fn sql(statement: &str, flags: &[&str]) -> String {
    onside(&[&["sql", statement], flags].concat()).succeeded().out
}

/// The rows, in Unicode, with commas between their cells.
fn in_unicode(statement: &str) -> Vec<String> {
    let csv = sql(statement, &["--notation", "unicode", "--format", "csv"]);
    csv.lines().skip(1).map(str::to_owned).collect()
}

fn awkward_table(format: &str) -> String {
    let texts = format!("texts={}", serde_json::json!(AWKWARD));
    sql(r#"SELECT value AS "[a_b] & c" FROM json_each(:texts)"#, &[&texts, "--format", format])
}

#[test]
fn columns_of_games_take_the_notation() {
    for (statement, expected) in [
        ("SELECT name, negative FROM sides WHERE name = '1'", &["1,−1"][..]),
        ("SELECT name AS mine FROM games WHERE name IN ('-1', '^*') ORDER BY id", &["−1", "↑∗"]),
        ("SELECT game_name('-1/2'), NULL AS value", &["−1/2,"]),
        ("SELECT braces FROM games WHERE name = '^'", &["{0|∗}"]),
        ("VALUES ('-upon - 1/2'), ('* + v*'), ('0 & -1')", &["−upon − 1/2", "∗ + ↓∗", "0 & −1"]),
    ] {
        assert_eq!(in_unicode(statement), expected, "{statement}");
    }
    let query = ["query", "pair-grid", "--notation", "unicode"];
    assert!(onside(&query).succeeded().out.contains("−upon∗"));
}

#[test]
fn nothing_else_takes_the_notation() {
    for statement in [
        "SELECT * FROM sample_seeds",
        "SELECT * FROM metadata",
        "SELECT label, code, left_first FROM regions LIMIT 50",
        "SELECT key2, graph, form, outcome, left_stop FROM sides",
        "SELECT board FROM nogo_census LIMIT 50",
        "SELECT 'on' AS switch, '-1' AS step, 'v' AS letter, '*' AS mark, x'12' AS name, -1 AS value",
        "SELECT '{0 | 0}' AS name, 'star' AS game, 'R2.66' AS value",
        "SELECT '^*' AS name UNION ALL SELECT 'my own note'",
    ] {
        assert_eq!(sql(statement, &["--notation", "latex"]), sql(statement, &[]), "{statement}");
    }
    // The first rows decide, but text that comes later is still left alone.
    let late = "SELECT iif(value < 2000, '^*', 'v * 2') FROM generate_series(1, 2000)";
    assert_eq!(in_unicode(late)[1998..], ["↑∗", "v * 2"]);
}

#[test]
fn every_stored_name_reads_back_from_each_notation() {
    let statement = "SELECT name FROM sides UNION SELECT name FROM games
        UNION SELECT braces FROM games UNION SELECT sum FROM side_decompositions ORDER BY 1";
    let names = rows(statement).concat();
    for notation in ["unicode", "latex", "cgsuite"] {
        let printed =
            onside(&["sql", statement, "--notation", notation, "--format", "json"]).json();
        assert_eq!(printed.len(), names.len());
        for (row, name) in printed.iter().zip(&names) {
            let spelt = row["name"].as_str().unwrap();
            assert_eq!(value(spelt), value(name), "{spelt}");
            assert!(!name.contains('^') || spelt != name, "{name} is not in {notation}");
        }
    }
}

#[test]
fn tables_are_marked_up() {
    let statement =
        "SELECT name, left_stop, positions FROM sides WHERE name IN ('off', '^*') ORDER BY id";
    let latex = [
        r"\begin{tabular}{lrr}",
        r"\toprule",
        r"name               & left\_stop & positions \\",
        r"\midrule",
        r"$\mathbf{off}$     & $-\infty$  & 1         \\",
        r"${\uparrow}{\ast}$ & 0.0        & 3         \\",
        r"\bottomrule",
        r"\end{tabular}",
    ];
    assert_eq!(sql(statement, &["--format", "latex"]).lines().collect::<Vec<_>>(), latex);
    let markdown = [
        r"| name | left_stop | positions |",
        r"| ---- | --------: | --------: |",
        r"| off  | -inf      | 1         |",
        r"| \^\* | 0.0       | 3         |",
    ];
    assert_eq!(sql(statement, &["--format", "markdown"]).lines().collect::<Vec<_>>(), markdown);
    let with_maths = sql(statement, &["--format", "markdown", "--notation", "latex"]);
    assert!(with_maths.contains(r"| $\mathbf{off}$ "));

    let grid = onside(&["query", "addition-grid", "--format", "latex"]).succeeded().out;
    assert!(grid.lines().nth(2).unwrap().contains(r"$-\mathbf{upon}{\ast}$"), "{grid}");
    let record = onside(&["show", "^*", "--format", "latex"]).succeeded().out;
    assert!(
        record.contains(r"& \textasciicircum{}* ") && record.contains(r"& ${\uparrow}{\ast}$ ")
    );
}

#[test]
fn every_game_in_an_answer_is_set_as_mathematics() {
    let cases: [(&[&str], &[&str]); 6] = [
        (
            &["show", "under"],
            &[
                r"onside\_degree & $\mathbf{over}$",
                r"onside\_variety & $\mathbf{under}$",
                r"onside\_left\_stop & $\mathbf{under}$",
                r"onside\_absorbs & ${\ast}$; ${\downarrow}$; ",
                r"input & under ",
            ],
        ),
        (&["show", "1over"], &[r"onside\_sum\_of\_two & $1 + \mathbf{over}$"]),
        (&["show", "{1|0}"], &[r"mean & $\frac{1}{2}$", r"reduced & $\{1 \mid 0\}$"]),
        (&["compare", "on", "0"], &[r"g & $\mathbf{on}$", r"relation & \textgreater{}"]),
        (&["play", "{1|0} + *"], &[r"after & $1 + {\ast}$"]),
        (&["nogo", ".. + -1/2"], &[r"value: ${\ast}$", r"$-\frac{1}{2}{\ast}$"]),
    ];
    for (arguments, pieces) in cases {
        let table = onside(&[arguments, &["--format", "latex"]].concat()).succeeded().out;
        let table = table.split_whitespace().collect::<Vec<_>>().join(" ");
        pieces.iter().for_each(|piece| assert!(table.contains(piece), "{piece} in {table}"));
    }
}

#[test]
fn text_stays_text_in_markdown() {
    let table = awkward_table("markdown");
    for (line, text) in table.lines().skip(2).zip(AWKWARD) {
        let (mut shown, mut source) = (String::new(), line[1..line.len() - 1].trim().chars());
        while let Some(c) = source.next() {
            assert!(!"`*_[]<>|~^$".contains(c), "{line}");
            shown.push(if c == '\\' { source.next().unwrap() } else { c });
        }
        assert_eq!(shown, text);
    }
    assert!(table.contains(r"\&amp;") && table.lines().count() == 2 + AWKWARD.len());
}

/// The cells of a Markdown table of one column, as each of the renderers shows them.
fn rendered(table: &str) -> [Vec<String>; 3] {
    let gfm =
        "import cmarkgfm, sys; print(cmarkgfm.github_flavored_markdown_to_html(sys.stdin.read()))";
    let mut renderers = [python(), Command::new("pandoc"), Command::new("pandoc")];
    renderers[0].args(["-X", "utf8", "-c", gfm]);
    renderers[1].args(["--from=markdown", "--wrap=none", "--mathjax"]);
    renderers[2].args(["--from=gfm+tex_math_dollars", "--wrap=none", "--mathjax"]);
    renderers.map(|mut renderer| {
        let html = run(&mut renderer, table.as_bytes()).succeeded().out;
        let page = roxmltree::Document::parse(&html).unwrap();
        let cells = page.descendants().filter(|node| node.has_tag_name("td"));
        let text = |cell: roxmltree::Node<'_, '_>| {
            cell.descendants()
                .filter(|node| node.is_text())
                .filter_map(|node| node.text())
                .collect()
        };
        cells.map(text).collect()
    })
}

#[test]
#[ignore = "needs cmarkgfm and Pandoc"]
fn github_and_pandoc_show_text_as_it_is() {
    let mut dice = Dice::new(80);
    let pieces: Vec<String> = (b'!'..=b'~').map(|byte| char::from(byte).to_string()).collect();
    let random = (0..3000)
        .map(|_| [0; 6].map(|_| dice.pick(&pieces).repeat(1 + dice.below(7) / 3)).concat());
    let chosen =
        ["...", ".b../....", ". . .", "a --- b", "it's \"so\"", "@key", ":smile:", "1 & 0"];
    let texts: Vec<String> =
        chosen.into_iter().chain(AWKWARD).map(String::from).chain(random).collect();
    let parameter = format!("texts={}", serde_json::json!(texts));
    let table =
        sql("SELECT value AS text FROM json_each(:texts)", &[&parameter, "--format", "markdown"]);
    for shown in rendered(&table) {
        assert_eq!(shown.len(), texts.len());
        shown.iter().zip(&texts).for_each(|(shown, text)| assert_eq!(shown, text));
    }
}

#[test]
#[ignore = "needs cmarkgfm and Pandoc"]
fn github_and_pandoc_keep_every_formula() {
    let statement = "SELECT name FROM games UNION SELECT name FROM sides
        UNION SELECT game_name('{Tiny(2),v<2>|Miny(1),v[3]} + tis') UNION SELECT '1 & 0' ORDER BY 1";
    let names = onside(&["sql", statement, "--format", "json"]).succeeded().json();
    let table = sql(statement, &["--format", "markdown", "--notation", "latex"]);
    for shown in rendered(&table) {
        assert_eq!(shown.len(), names.len());
        for (shown, row) in shown.iter().zip(&names) {
            // Our reader takes plain braces for a game, but in print they would be invisible.
            let name = row["name"].as_str().unwrap();
            assert_eq!(shown.matches(r"\lbrace").count(), name.matches('{').count(), "{shown}");
            assert_eq!(value(shown), value(name), "{shown}");
        }
    }
    // Pandoc warns of any formula that it cannot set.
    let set = run(Command::new("pandoc").arg("--mathml"), table.as_bytes()).succeeded();
    assert_eq!(set.err, "");
}

/// Runs a shell script in a folder, with the command on its path, and gives what it printed.
fn shell(folder: &Path, script: &str) -> String {
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let mut command = Command::new("sh");
    command.args(["-ec", script]).current_dir(folder).env("ONSIDE_DB", database());
    command.env("PATH", format!("{binaries}:{}", std::env::var("PATH").unwrap()));
    let ran = run(&mut command, b"");
    assert_eq!(ran.status, Some(0), "{}{}", ran.out, ran.err);
    ran.out
}

/// The text of the PDF that LaTeX makes from some tables.
fn typeset(tables: &[String]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let preamble =
        r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,amsmath,booktabs}";
    let source = format!("{preamble}\\begin{{document}}\n{}\\end{{document}}", tables.join("\n"));
    fs::write(folder.path().join("tables.tex"), source).unwrap();
    shell(folder.path(), "pdflatex -halt-on-error tables.tex");
    shell(folder.path(), "pdftotext -layout tables.pdf -")
}

#[test]
#[ignore = "needs pdflatex and pdftotext"]
fn latex_accepts_every_kind_of_name_and_every_command() {
    let kinds = "-3/8 *7 1*2 ^ vv* ^3 -1v5* ^<2> v<12>* ^<on> v<on> ^[2] v[3] upon 1-upon* +-1 +-(1*) \
        +-on Tiny(2) Miny(1/2) 1+Tiny(on) Tiny(Tiny(1)) on off 1over under {1|0,*} {0|*,pass} dud \
        tisn a{0|{{a|1}|-1}} upon+upon+{1|0}";
    let kinds = format!("kinds={}", serde_json::json!(kinds.split(' ').collect::<Vec<_>>()));
    let names = "SELECT game_name(value) AS name FROM json_each(:kinds)";
    let mut tables: Vec<String> = ["latex", "unicode", "ascii", "cgsuite"]
        .map(|notation| sql(names, &[&kinds, "--format", "latex", "--notation", notation]))
        .into();
    assert!(
        tables[0]
            .lines()
            .filter(|line| line.ends_with(r"\\"))
            .skip(1)
            .all(|row| row.starts_with('$'))
    );
    for arguments in [
        &["sql", "SELECT name, unicode, latex, graph, left_stop FROM sides WHERE positions <= 4"][..],
        &["sql", "SELECT name, braces, mean, 1e-9, x'00ff', NULL FROM games WHERE id % 7 = 0"],
        &["sql", "SELECT * FROM descriptions"],
        &["sql", "SELECT * FROM games WHERE 0"],
        &["query"],
        &["show", "R2.66", "{2|^}"],
        &["show", "^<2>", "--notation", "unicode"],
        &["compare", "over", "1/8", "--notation", "latex"],
        &["play", "R2.66 + {1|0}"],
        &["nogo", ".bb.rr"],
    ] {
        tables.push(onside(&[arguments, &["--format", "latex"]].concat()).succeeded().out);
    }
    let printed = typeset(&tables);
    assert!(printed.contains('⇓') && printed.contains("R2.66"));
}

#[test]
#[ignore = "needs pdflatex and pdftotext"]
fn text_stays_text_in_latex() {
    let printed = typeset(&[awkward_table("latex")]).replace('’', "'");
    for text in AWKWARD {
        assert!(printed.contains(text), "{text} is not in {printed}");
    }
}

#[test]
#[ignore = "needs pdflatex, pdftotext and rsvg-convert"]
fn the_manual_makes_a_note_of_two_pages() {
    let (root, folder) = (root(), tempfile::tempdir().unwrap());
    let manual = fs::read_to_string(root.join("docs/papers.md")).unwrap();
    let commands = manual.split_once("```sh\n").unwrap().1.split_once("```").unwrap().0;
    fs::copy(root.join("examples/note.tex"), folder.path().join("note.tex")).unwrap();
    shell(folder.path(), commands);

    let log = fs::read(folder.path().join("note.log")).unwrap();
    let log = String::from_utf8_lossy(&log);
    assert!(
        log.contains("(2 pages") && !log.contains("Overfull") && !log.contains("Warning"),
        "{log}"
    );
    assert!(shell(folder.path(), "pdftotext note.pdf -").contains("over & under"));
}
