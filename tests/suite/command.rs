//! The command's answers, batches and messages.

use std::fs;
use std::process::Command;

use serde_json::{Value as Json, json};

use crate::support::{BINARY, batch, command, copy, database, file_names, onside, run, small_copy};

fn fields(row: &Json, names: &str) -> Json {
    names.split(' ').map(|name| row[name].clone()).collect()
}

#[test]
fn show_answers_regions_names_and_graphs() {
    let shown = onside(&[
        "show",
        "R2.66",
        "-1",
        "-upon",
        "--format",
        "json",
        "{1|0}",
        "a={b|}; b={|a}",
        "R6.2",
        "1",
        "+",
        "*",
        "1|0",
        "+",
        "1",
    ])
    .succeeded()
    .json();
    let expected = json!([
        ["R2.66", "stored", "1 & 0", "draw", "left", 932],
        ["-1", "stored", "-1", "right", "right", 0],
        ["-upon", "stored", "-upon", "right", "right", 0],
        ["{1|0}", "stored", "{1|0}", "left", "right", 0],
        ["a={b|}; b={|a}", "computed", "1 & 0", "draw", "left", 932],
        ["R6.2", "computed", "1", "left", "left", 0],
        ["1 + *", "computed", "1*", "left", "left", 0],
        ["(1|0) + 1", "computed", "{2|1}", "left", "left", 0],
    ]);
    assert_eq!(
        shown
            .iter()
            .map(|row| fields(row, "input source name left_first right_first draws"))
            .collect::<Json>(),
        expected
    );
    assert_eq!(fields(&shown[3], "mean temperature birthday"), json!(["1/2", "1/2", 2]));
    assert_eq!(
        fields(&shown[6], "onside_sum_of_two onside_positions onside_regions_by_size")[0],
        "1 + *"
    );
    assert_eq!(shown[6]["onside_regions_by_size"]["3"], 32);
    let examples = batch(
        "show",
        ["onside_example", "offside_example"].map(|field| shown[0][field].as_str().unwrap()),
    );
    assert_eq!((&examples[0]["onside"], &examples[1]["offside"]), (&json!("1"), &json!("0")));
}

#[test]
fn json_gives_as_text_just_the_integers_that_javascript_would_round() {
    let shown = batch("show", ["9007199254740992", "9007199254740993"]);
    assert_eq!(shown[0]["birthday"], 9_007_199_254_740_992_u64);
    assert_eq!(shown[1]["birthday"], "9007199254740993");
    let sql = "SELECT -(1 << 53) AS a, -(1 << 53) - 1 AS b, 1 << 63 AS c, 1e300 AS d";
    assert_eq!(
        fields(&onside(&["sql", sql, "--format", "json"]).json()[0], "a b c d"),
        json!([-9_007_199_254_740_992_i64, "-9007199254740993", "-9223372036854775808", 1e300])
    );
    let csv = onside(&["sql", sql, "--format", "csv", "--spreadsheet-safe"]).succeeded().out;
    assert!(csv.contains(",-9007199254740993,"), "{csv}");
}

#[test]
fn a_side_outside_the_tables_keeps_its_own_name_and_keys() {
    let shown =
        onside(&["show", "1/8", "over", "1000000000000", "on", "--key3", "--format", "json"])
            .succeeded()
            .json();
    for pair in shown.chunks(2) {
        assert_eq!(pair[0]["name"], pair[0]["input"]);
        assert_eq!(pair[0]["onside_key3"], pair[1]["onside_key3"]);
        assert!(pair[0].get("onside_positions").is_none());
    }
}

#[test]
fn saved_batches_give_the_answers_of_clean_ones() {
    let show = |input: &[u8]| {
        run(command(&database()).args(["show", "-", "--format", "json"]), input).succeeded().out
    };
    let clean = show("R2.66\n{0,*|0}\n↑\n".as_bytes());
    assert_eq!(show("\u{feff}R2.66  \r\n\r\n \t\r\n\"{0,*|0}\"\r\n\u{a0}↑".as_bytes()), clean);
    assert_eq!(show("R2.66\r{0,*|0}\r↑\r".as_bytes()), clean);
    assert_eq!(
        show(
            &"\u{feff}R2.66\r\n{0,*|0}\r\n↑\r\n"
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        ),
        clean
    );
}

#[test]
fn a_line_is_one_cell_of_a_spreadsheet() {
    let names =
        batch("show", ["1,", "'-1", "\"'{0,*|0}\",,", "'*'", "{1\t|\t-1}", "1\t+\t2", "2\t"]);
    let names: Json = names.iter().map(|row| row["name"].clone()).collect();
    assert_eq!(names, json!(["1", "-1", "^*", "*", "+-1", "3", "2"]));
    assert_eq!(batch("nogo", [".\tb\t.", ".w.,"])[1]["board"], ".r.");
    for name in ["show", "play"] {
        for (line, cause) in
            [("1\t-1", "two columns"), ("^\t\t*", "two columns"), ("2026-01-02", "date")]
        {
            let ran =
                run(command(&database()).args([name, "-", "--format", "json"]), line.as_bytes());
            assert!(ran.json()[0]["error"].as_str().unwrap().contains(cause), "{}", ran.out);
        }
    }
}

#[test]
fn a_batch_skips_the_invisible_characters_that_the_parser_skips() {
    let invisible = "\u{a0}\u{feff}\u{200b}\u{200f}\u{2060}\u{fe0e}\u{fe0f}".chars();
    for c in invisible {
        let shown = batch("show", [&*format!("{c}1{c}"), &format!("{c}"), &format!("\"2\"{c}")]);
        let names: Json = shown.iter().map(|row| row["name"].clone()).collect();
        assert_eq!(names, json!(["1", "2"]), "{c:?}");
    }
}

#[test]
fn a_bad_line_gets_a_row_and_the_rest_are_answered() {
    let input = [b"1\n{1|\n\xff\n".as_slice(), &vec![b'1'; 5 << 20], b"\n*"].concat();
    let ran = run(command(&database()).args(["show", "-", "--format", "json"]), &input);
    let rows = ran.json();
    assert_eq!(ran.status, Some(1));
    assert_eq!(
        rows.iter().map(|row| row.get("error").is_some()).collect::<Vec<_>>(),
        [false, true, true, true, false]
    );
    assert_eq!(rows[1]["input"], "{1|");
    assert!(rows[3]["error"].as_str().unwrap().contains("limit"));

    let csv = run(command(&database()).args(["show", "-", "--format", "csv"]), b"1\nx\n").out;
    let lines: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert!(
        lines[0].starts_with("input,")
            && lines[0].ends_with(",error")
            && lines[2].starts_with("x,,")
    );
}

#[test]
fn a_bad_expression_is_pointed_at() {
    let ran = onside(&["show", "↑ + {1|0)"]).failed_with("at character 9: expected");
    assert!(ran.err.ends_with("  ↑ + {1|0)\n          ^\n") && ran.out.is_empty(), "{}", ran.err);
}

#[test]
fn what_could_be_a_power_is_refused_with_both_spellings() {
    for arguments in [
        &["show", "5/2^3"][..],
        &["compare", "0", "{5/2^3|0}"],
        &["play", "5/2^3 + *"],
        &["nogo", ".#. + 5/2^3"],
        &["draw", "side", "5/2^3"],
        &["sql", "SELECT game_name('5/2^3')"],
        &["sql", "SELECT game_name(:g)", "g=5/2^3"],
        &["query", "nogo-smallest-board", "value=5/2^3"],
    ] {
        onside(arguments).failed_with("`5/2 + ^3`").failed_with("`5/8`");
    }
    assert_eq!(onside(&["sql", "SELECT game_name(1) -- 1474^2"]).succeeded().err, "");
    let plain = [
        "show",
        "5/2+^3",
        "5/2↑3",
        "5/2v3",
        "^3",
        "1^3",
        "*2^3",
        "2^ - 3",
        "R2.66^3",
        "Tiny(2)^3",
        r"\frac{5}{2^3}",
    ];
    assert_eq!(onside(&plain).succeeded().err, "");
}

#[test]
fn usage_errors_exit_with_2_and_every_command_has_an_example() {
    for arguments in [
        &["show"][..],
        &["frobnicate"],
        &["show", "1", "--format", "xml"],
        &["compare", "1"],
        &["draw", "grid", "5"],
    ] {
        assert_eq!(onside(arguments).status, Some(2));
    }
    let help = onside(&["--help"]).succeeded().out;
    let commands = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let commands: Vec<&str> = commands.filter(|name| *name != "help").collect();
    assert_eq!(commands.len(), 11);
    for name in commands {
        assert!(
            onside(&[name, "--help"]).succeeded().out.contains(&format!("\n  onside {name}")),
            "{name}"
        );
    }
    assert!(onside(&["completions", "bash"]).succeeded().out.contains("--spreadsheet-safe"));
}

#[test]
fn a_missing_database_is_explained_and_not_created() {
    let folder = tempfile::tempdir().unwrap();
    let plain = || {
        let mut command = Command::new(BINARY);
        command.current_dir(&folder).env_remove("ONSIDE_DB");
        command
    };
    for arguments in [&["query"][..], &["draw", "grid", "2"], &["verify"], &["pack"]] {
        run(plain().args(arguments), b"")
            .failed_with("./onside.sqlite")
            .failed_with("default")
            .failed_with("onside build");
    }
    run(plain().env("ONSIDE_DB", "a.db").args(["show", "1"]), b"")
        .failed_with("a.db")
        .failed_with("$ONSIDE_DB");
    run(plain().env("ONSIDE_DB", "a.db").args(["show", "1", "--db", "b c.db"]), b"")
        .failed_with("onside build --db 'b c.db'");
    assert!(file_names(folder.path()).is_empty());
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let (_folder, path) = copy();
    let whole = fs::read(&path).unwrap();
    let changed = |at: usize| [&whole[..at], &[9], &whole[at + 1..]].concat();
    let files = [
        (b"notes".to_vec(), "not an onside database"),
        (b"x".to_vec(), "not an onside database"),
        (Vec::new(), "not an onside database"),
        (changed(71), "not an onside database"),
        (changed(63), "newer"),
        (whole[..whole.len() - 1].to_vec(), "truncated"),
        (whole[..50].to_vec(), "truncated"),
        (zstd::encode_all(&whole[..4096], 1).unwrap(), "zstd -d"),
    ];
    for (bytes, words) in files {
        fs::write(&path, bytes).unwrap();
        for arguments in [&["show", "1"][..], &["sql", "SELECT 1"], &["verify"]] {
            run(command(&path).args(arguments), b"").failed_with(words);
        }
    }
}

#[test]
fn compare_gives_the_relation_and_a_witness() {
    let compare = |g, h| {
        fields(
            &onside(&["compare", g, h, "--format", "json"]).succeeded().json()[0],
            "relation witness",
        )
    };
    assert_eq!(compare("over", "1/8"), json!(["<", "-1/8"]));
    assert_eq!(compare("*", "0"), json!(["||", "0"]));
    assert_eq!(compare("-1", "-2"), json!([">", "1"]));
    assert_eq!(compare("upon + *", "{0,pass|0}"), json!(["=", null]));
    assert_eq!(compare("on", "1e15"), json!([">", "-1000000000000000"]));
}

#[test]
fn what_was_found_is_given_and_what_was_not_says_why() {
    let [g, h] = [5000, 5001].map(|n| format!("(a{{0|{{{{*|0,{{a|0}}}}|0}}}} & off) + {n}"));
    let compared = &onside(&["compare", &g, &h, "--format", "json"]).succeeded().json()[0];
    assert_eq!(fields(compared, "relation witness"), json!(["<", null]));
    assert!(compared["missing"]["witness"].as_str().unwrap().contains("limit"), "{compared}");

    let show =
        |flags: &[&str]| onside(&[&["show", "30.upon", "--budget"], flags].concat()).succeeded();
    let [short, whole] =
        ["1", "400"].map(|budget| show(&[budget, "--format", "json"]).json().remove(0));
    assert!(short["name"] == whole["name"] && whole.get("missing").is_none(), "{whole}");
    for field in whole.as_object().unwrap().keys() {
        assert_ne!(short.get(field).is_some(), short["missing"].get(field).is_some(), "{field}");
    }
    assert!(short["missing"]["onside_variety"].as_str().unwrap().contains("--budget"), "{short}");
    let hot: Vec<String> = (1..12).map(|n| format!("{{{}|{{{n}|-{}}}}}", 3 * n, n * n)).collect();
    let nameless =
        onside(&["show", &hot.join("+"), "--budget", "1", "--format", "json"]).json().remove(0);
    assert!(
        nameless["mean"].is_string() && nameless["missing"]["temperature"].is_string(),
        "{nameless}"
    );
    let table = show(&["1"]).out;
    assert!(
        table.lines().any(|line| line.starts_with("onside_variety") && line.contains("--budget"))
    );
    let csv = show(&["1", "--format", "csv"]).out;
    assert!(
        csv.contains(",missing,error\r\n") && csv.contains(r#"""onside_variety"":""this takes"#),
        "{csv}"
    );
}

#[test]
fn nogo_answers_boards_and_sums() {
    let nogo = |arguments: &[&str]| {
        onside(&[&["nogo", "--format", "json"], arguments].concat()).succeeded().json().remove(0)
    };
    assert_eq!(
        fields(&nogo(&[".bb.."]), "value error_value adds criterion source"),
        json!(["{1|0}", "{1*|*}", false, false, "stored"])
    );
    assert_eq!(
        nogo(&[".bb.."])["coupling_groups"],
        json!([{ "owner": "left", "stones": ["r1c2", "r1c3"] }])
    );
    assert_eq!(fields(&nogo(&[".br..r"]), "value adds criterion"), json!(["-1", true, true]));
    assert_eq!(
        fields(&nogo(&[".br..r", "--lift", "box"]), "sum adds criterion"),
        json!(["*", false, true])
    );
    assert_eq!(
        fields(&nogo(&[".Xo.|.xO."]), "board value"),
        fields(&nogo(&[".br./.br."]), "board value")
    );
    assert_eq!(
        fields(&nogo(&["./b/./."]), "value source"),
        json!([nogo(&[".b.."])["value"], "stored"])
    );
    assert_eq!(
        fields(&nogo(&[".b.", "+", ".r.r."]), "value left_wins_by outcome"),
        json!(["-1", [], "R"])
    );
    assert_eq!(nogo(&["●·· + ○·/·· + 1"])["board"], "b.. + r./.. + 1");
    let walled = "...bbbbb/bbbbbbbb/bbbbbbbb/rrrrrrrr/rrrrrrrr/rrrrrrrr/rrrrrrrr/rrrr....";
    assert_eq!(fields(&nogo(&[walled]), "source criterion adds"), json!(["computed", true, true]));
}

#[test]
fn nogo_names_each_fault_and_its_place() {
    onside(&["nogo", ".../.."]).failed_with("at character 5: ragged rows: row 2");
    onside(&["nogo", "..z."]).failed_with("at character 3: unknown letter 'z'");
    onside(&["nogo", "... + .../.bb/.br"]).failed_with("row 3, column 3 has no liberty");
    onside(&["nogo", &".".repeat(362)]).failed_with("361 points");
    onside(&["nogo", &["........"; 8].join("/"), "--budget", "20"])
        .failed_with("20 million steps")
        .failed_with("--budget");
}

#[test]
fn pack_writes_the_dataset_its_checksum_and_its_metadata() {
    let (folder, path) = small_copy();
    run(command(&path).arg("pack"), b"").succeeded();
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let (whole, packed) = (read("onside.sqlite"), read("onside.sqlite.zst"));
    assert!(zstd::decode_all(&packed[..]).unwrap() == whole);
    let checksum =
        format!("{:x}  onside.sqlite.zst\n", <sha2::Sha256 as sha2::Digest>::digest(&packed));
    assert_eq!(read("onside.sqlite.zst.sha256"), checksum.as_bytes());
    let metadata: Json = serde_json::from_slice(&read("onside.metadata.json")).unwrap();
    assert_eq!(
        metadata["databases"]["onside"]["queries"]["pair-grid"]["sql"],
        include_str!("../../queries/pair-grid.sql")
    );
}

#[test]
fn a_failure_exits_with_1_even_if_the_reader_has_left() {
    let (_folder, path) = crate::support::small_copy();
    crate::damage::writable(&path).execute_batch("UPDATE games SET mean = 9 WHERE id = 9").unwrap();
    for (arguments, status) in [(&["verify"][..], 1), (&["show", "1", "{"], 1), (&["show", "1"], 0)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = command(&path).args(arguments).stdout(writer).output().unwrap();
        assert_eq!(ended.status.code(), Some(status), "{arguments:?}");
    }
}
