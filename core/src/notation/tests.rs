use onside_oracle::Dice;
use onside_oracle::graph::Plain;
use onside_oracle::short::Forms;

use super::{Style, move_lists, text};
use crate::limit::Limit;
use crate::short::days::DAY_THREE;
use crate::value::{StopperForm, Value};
use crate::{Board, Game, Player, Sum};

const STYLES: [Style; 4] = [Style::Ascii, Style::Unicode, Style::Latex, Style::CgSuite];

fn value(text: &str) -> Value {
    text.parse().unwrap_or_else(|error| panic!("{text:.200}: {error}"))
}

fn assert_reads_back(original: &Value) {
    for style in STYLES {
        let text = original.to_notation(style).unwrap();
        assert_eq!(&value(&text), original, "{text}");
        assert!(text.is_ascii() || style == Style::Unicode, "{text}");
    }
}

fn cases(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.lines().filter(|line| !line.is_empty()).map(|line| line.split_once('\t').expect(line))
}

#[test]
fn spellings_have_their_names() {
    for (typed, name) in cases(include_str!("spellings.tsv")) {
        assert_eq!(value(typed).to_string(), name, "{typed}");
        assert_reads_back(&value(typed));
    }
}

#[test]
fn mistakes_get_their_place_and_cause() {
    for (typed, message) in cases(include_str!("mistakes.tsv")) {
        let error = typed.parse::<Value>().expect_err(typed).to_string();
        assert!(error.starts_with(&format!("at character {message}")), "{typed}: {error}");
    }
}

#[test]
fn printed_values_read_back() {
    let (mut dice, mut forms) = (Dice::new(10), Forms::default());
    for round in 0..1500 {
        let form = forms.random(&mut dice, 5);
        assert_reads_back(&value(&forms.graph(form).equations()));
        assert_reads_back(&value(&Plain::random(&mut dice, 2 + round % 12, 11).equations()));
    }
}

/// Some programs print options with spaces between them, and no commas.
#[test]
fn no_day_three_value_with_spaced_options_is_read_as_another() {
    let mut refused = 0;
    for &game in &DAY_THREE.games {
        let game = Value::of_game(&DAY_THREE.arena, game);
        let [left, right] = Player::BOTH.map(|player| {
            game.options(player).unwrap().iter().map(Value::to_string).collect::<Vec<_>>()
        });
        let text = format!("{{ {} | {} }}", left.join(" "), right.join(" "));
        match text.parse::<Value>() {
            Ok(found) => assert_eq!(found, game, "{text}"),
            Err(error) => {
                assert!(left.len() > 1 || right.len() > 1, "{text}: {error}");
                refused += 1;
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn a_number_with_many_ups_is_one_part_of_a_sum() {
    for text in ["10↑15", "-5/2↑3∗", "{2↑4|0}", "+-(2↑3)", "Tiny(2↑3)"] {
        let printed = text.parse::<Sum>().unwrap().to_string();
        assert_eq!(printed.parse::<Sum>().unwrap().parts().len(), 1, "{printed}");
        assert_eq!(value(&printed), value(text));
    }
}

/// Beside a large number these sides have too many positions to be compared as graphs.
#[test]
fn a_number_leaves_sides_with_no_stopper_form_in_their_order() {
    let regions: Vec<&str> = onside_oracle::regions_with_no_stopper_form().collect();
    let (mut dice, mut verdicts) = (Dice::new(14), [0; 2]);
    for _ in 0..150 {
        let [g, h] = [(); 2].map(|()| regions[dice.below(regions.len())]);
        let gap = ["0", "*", "^", "v*", "1/2", "-1/2", "+-1", "-2"][dice.below(8)];
        let [near, far] = [0, 1_000_000].map(|n| {
            let [upper, lower] =
                [format!("{g} + {n}"), format!("{n} + {gap} - {h}")].map(|text| value(&text));
            Value::of_sides(upper.onside(), lower.offside()).map(drop)
        });
        assert_eq!(near, far, "{g} & {gap} - {h}");
        verdicts[usize::from(near.is_ok())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
    for nimber in [8, 20] {
        let large = value(&format!("a{{0,{{1|1,{{*,{{1*|1*,a}}|*}}}}|0}} + 1000000*{nimber}"));
        assert_eq!(value(&large.to_string()), large);
    }
}

/// Each `#` is a number of any size, and the whole is shifted by another.
#[test]
fn whatever_is_printed_reads_back_however_large_its_numbers_are() {
    let shapes = [
        "over",
        "#upon*",
        "{#|pass}",
        "{pass|#}",
        "{#over|#under}",
        "Tiny({#|pass})",
        "+-(#over)",
        "{#,pass|#*}",
        "{on|#}",
        "tis",
        "#over + #under",
        "a{#,{#|{{#|a}|#}}|#}",
        "a{0,{{0|{0|a}}|0,*}|0,*}",
        "a{0,{1|1,{*,{1*|1*,a}|*}}|0}",
        "{#|a{0|{{*|0,{a|0}}|0}}}",
        "upon*37",
        "{#|{#|#}} + upon",
    ];
    let mut dice = Dice::new(13);
    let number = |dice: &mut Dice| {
        let numerator = dice.below(19) as i64 - 9;
        let size = 10_i64.pow(dice.below(16) as u32);
        format!(
            "({}/{})",
            numerator * size + dice.below(3) as i64,
            1 << (dice.below(4) * dice.below(8))
        )
    };
    for round in 0..1500 {
        let mut text = match round % 3 {
            0 => Plain::random(&mut dice, 2 + round % 7, 12)
                .equations()
                .replace("{|", "{#|")
                .replace("|}", "|#}"),
            _ => dice.pick(&shapes).to_string(),
        };
        while text.contains('#') {
            text = text.replacen('#', &number(&mut dice), 1);
        }
        let shift = number(&mut dice);
        let shifted = value(&format!("({text}) + {shift}"));
        assert_reads_back(&shifted);
        assert_eq!(value(&format!("({shifted}) - {shift}")), value(&text), "{text}");
    }
}

#[test]
fn a_sum_is_bracketed_beside_cgsuites_ampersand() {
    let printed = |text| value(text).to_notation(Style::CgSuite).unwrap();
    assert_eq!(printed("(1 & 0) + *4"), "(1+*4) & *4");
    assert_eq!(printed("(0 & -1) + *4"), "*4 & (-1+*4)");
    assert_eq!(printed("1*4"), "1+*4");
}

#[test]
fn a_board_may_be_spaced_only_evenly() {
    let board = |text: &str| text.parse::<Board>().map(|board| board.to_string());
    for text in
        [". b w .", " .\tX\tO\t. ", ".bW.\r\n", ".\u{200b}br.", "·●○·", "· ⚫\u{fe0f} ⚪\u{fe0f} ·"]
    {
        assert_eq!(board(text).as_deref(), Ok(".br."));
    }
    assert_eq!(board(". . / .b\n.  .").as_deref(), Ok("../.b/.."));
    for text in ["... ...", ". ..", "… …", ". . .  . . .", "../.. ../.."] {
        let message = board(text).unwrap_err().to_string();
        assert!(message.contains("`+` for a sum, `/` between rows"), "{text}: {message}");
    }
}

/// A pattern that named the wrong game would read back as another value.
#[test]
fn named_games_read_back_and_keep_their_names() {
    let smalls = [
        "0",
        "^",
        "^^",
        "^3",
        "^7",
        "^[2]",
        "^[4]",
        "^<2>",
        "^<4>",
        "upon",
        "^<on>",
        "over",
        "Tiny(2)",
        "Tiny(1/2*)",
        "Tiny(on)",
        "Tiny(over)",
        "Tiny(1upon)",
    ];
    for number in ["0", "3", "-1/2"] {
        for (small, sign, nimber) in
            smalls.iter().flat_map(|small| (0..8).map(move |n| (small, ["+", "-"][n % 2], n / 2)))
        {
            let sum = value(&format!("{number} {sign} {small} + *{nimber}"));
            assert_reads_back(&sum);
            assert_reads_back(&value(&format!("+-({sum})")));
            let has_name = nimber == 0 || (nimber == 1 && !small.starts_with('T'));
            assert!(!has_name || !sum.to_string().contains('{'), "{sum}");
        }
    }
}

#[test]
fn a_long_value_prints_as_equations() {
    let switches: Vec<String> = (1..=14).map(|n| format!("+-{}", 1 << n)).collect();
    for text in [switches.join(" + "), format!("{} + tis", switches.join(" + "))] {
        let long = value(&text.replace("+-2 ", "{2|-2} "));
        assert!(long.to_string().contains('='));
        assert_eq!(value(&long.to_string()), long);
        assert_eq!(value(&long.to_notation(Style::Latex).unwrap()), long);
    }
}

#[test]
fn a_side_without_a_stopper_says_so_and_still_compares() {
    const CAROUSEL: &str = "a{0,{1|1,{*,{1*|1*,a}|*}}|0}";
    let carousel = value(CAROUSEL);
    assert_eq!(carousel.onside().stopper_form(), StopperForm::None);
    assert_eq!(carousel.offside().stopper_form(), StopperForm::None);
    assert_ne!(carousel.onside(), carousel.offside());
    assert_reads_back(&carousel);
    assert_eq!(value(&format!("({CAROUSEL} + 1^) - 1^")), carousel);
    let shifted = value(&format!("{CAROUSEL} + 1/64"));
    assert_eq!(shifted.compare(&carousel), Ok(crate::Relation::Greater));
    // These two share their keys, and neither one's negative tells them apart.
    let (g, h) = (value("a{0,{1|0,{{0|a}|0}}|0} & off"), value("upon* & off"));
    for (g, h) in [(shifted, carousel), (g.negative(), h.negative()), (g, h)] {
        let witness = g.witness(&h).unwrap().unwrap();
        let [g, h] = [g, h].map(|game| game.checked_add(&witness).unwrap());
        assert!(Player::BOTH.into_iter().any(|starter| g.winner(starter) != h.winner(starter)));
    }
}

#[test]
fn input_well_above_real_use_is_answered() {
    let nested = |core: &str| format!("{}{core}{}", "{".repeat(1000), "|0}".repeat(1000));
    for core in ["1", "on", "tis"] {
        assert_reads_back(&value(&nested(core)));
    }
    assert_eq!(value(&format!("{}1{}", "(".repeat(1000), ")".repeat(1000))), value("1"));
    assert_eq!(value(&["{1|0}"; 131_072].join(" + ")).to_string(), "65536");
    assert_eq!(value("*100 + *77 + over").to_string(), "over");
    let large = "1000000000000000 + 1/281474976710656 + {1|0}";
    assert_eq!(value(&format!("{large} - 1e15 - {{1|0}}")).to_string(), "1/281474976710656");
    assert_reads_back(&value(large));
    for (text, name) in [
        ("^ + *400", "^*400"),
        ("v + *1023 + 7.^", "^6*1023"),
        ("*289 + over", "over"),
        ("+-1 + *500 + +-1 + *501", "*"),
        ("*300 + ^[2] - *300", "^[2]"),
    ] {
        assert_eq!(value(text).to_string(), name);
    }
    assert_eq!(value("*355").compare(&value("*354")), Ok(crate::Relation::Confused));
    for (end, name) in [("0", "100000"), ("tis", "100001 & 100000")] {
        let chain: String = (0..100_000).map(|n| format!("p{n}={{p{}|}};", n + 1)).collect();
        assert_eq!(value(&format!("{chain}p100000={end}")).to_string(), name);
    }
    let mut dice = Dice::new(11);
    for tenths in [12, 15, 20, 40, 600] {
        let graph = Plain::random(&mut dice, 200, tenths);
        let winners =
            Player::BOTH.map(|starter| value(&graph.equations()).winner(starter).as_str());
        assert_eq!(winners, graph.winners());
    }
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let limit = |text: &str| text.parse::<Value>().expect_err("past a limit").limit();
    assert!(matches!(limit(&"{".repeat(100_000)), Some(Limit::Nesting(_))));
    assert!(matches!(limit(&"-".repeat(100_000)), Some(Limit::Nesting(_))));
    assert!(matches!(limit(&" ".repeat(5 << 20)), Some(Limit::Length(_))));
    let named = |label: &str| format!("{label}={{0|{label}}}");
    assert_eq!(value(&named(&"é".repeat(32))), value("over"));
    for label in ["x".repeat(65), "é".repeat(33), "x".repeat(64) + "v", "x".repeat(1 << 20)] {
        assert_eq!(limit(&named(&label)), Some(Limit::Label(64)));
    }
    assert_eq!(limit("1e999999999"), Some(Limit::Magnitude));
    assert_eq!(limit("1e18 + 1e18"), Some(Limit::Magnitude));
    assert_eq!(limit("{1e18|}"), Some(Limit::Magnitude));
    assert_eq!(limit("{0|1/1152921504606846976}"), Some(Limit::Denominator));
    assert_eq!(limit("*4000000000"), Some(Limit::Multiple));
    assert_eq!(limit("1e18 + 1over"), Some(Limit::Magnitude));
    assert!(matches!(limit("1023·(1023·^)"), Some(Limit::Work(_) | Limit::Depth)));
    let chain: String = (0..50_000).map(|n| format!("p{n}={{p{}|0}};", n + 1)).collect();
    assert_eq!(limit(&format!("{chain}p50000=9")), Some(Limit::Depth));
}

#[test]
fn token_soup_never_panics_and_what_parses_reads_back() {
    let pieces: Vec<&str> = r"{ } { } | | || , 0 1 1/2 * ^ v + - +- ( ) & pass on over upon tis a a= a{ b: ; R2.66 . _ ↑ ½ ² [2] <on> \frac \{ \} Tiny é / # b r".split(' ').collect();
    let (mut dice, mut parsed) = (Dice::new(12), 0);
    for _ in 0..60_000 {
        let text: String = (0..=dice.below(7)).map(|_| *dice.pick(&pieces)).collect();
        match text.parse::<Value>() {
            Ok(found) => {
                assert_reads_back(&found);
                parsed += 1;
            }
            Err(error) => assert!(text.get(error.span()).is_some(), "{text}"),
        }
        for error in
            [text.parse::<Sum>().err(), text.parse::<crate::NogoSum>().err()].into_iter().flatten()
        {
            assert!(text.get(error.span()).is_some(), "{text}");
        }
    }
    assert!(parsed > 2000, "only {parsed} parsed");
}

#[test]
fn the_short_cut_for_lists_of_moves_reads_what_the_parser_reads() {
    let (mut dice, mut taken) = (Dice::new(61), 0);
    for round in 0..20_000 {
        let positions = 1 + dice.below(4);
        let mut typed = Plain::region(positions, dice.code(positions, 2)).equations();
        for label in ["p0", "p1", "p2"] {
            let others = [label, label, "v", "V", "v2", "R2", "P1", "a", "on", "p00"];
            typed = typed.replace(label, others[dice.below(others.len())]);
        }
        for _ in 0..round % 3 {
            let stray = [" ", " ", "\t", "\n", ",", ";", "|", "{", "}", "=", "0", ",p3", "p3,"];
            typed.insert_str(dice.below(typed.len() + 1), stray[dice.below(stray.len())]);
        }
        if let Some(game) = move_lists::read(&typed) {
            assert_eq!(text::parse_game(&typed).ok(), Some(game), "{typed}");
            taken += 1;
        }
    }
    assert!((5000..15_000).contains(&taken), "{taken}");
}

#[test]
fn a_sum_keeps_its_labels_and_gives_none_to_another_position() {
    for (text, expected) in [
        ("a={b|}; b={|a}", ["(b={|a}; a={b|})", "(a={b|}; b={|a})"]),
        ("-(x={|y}; y={x|})", ["-(y={x|}; x={|y})", "-(x={|y}; y={x|})"]),
        ("a={{*|b}|}; b={{1|0}|b}", ["(c={*|b}; b={{1|0}|b})", "(b={{1|0}|b})"]),
        ("a={-(R2.66)|}", ["b{|{b|}}", "b{{|b}|}"]),
        ("(a={b|}; b=1) + {|tis}", ["1 + c{|{c|}}", "1 + c{{|c}|}"]),
        ("v={v|↓}", ["(v={v|{*|0}})", "{*|0}"]),
    ] {
        let mut sum: Sum = text.parse().unwrap();
        for (mover, expected) in Player::BOTH.into_iter().zip(expected) {
            let first = sum.moves(mover).next().unwrap();
            sum = sum.after(first);
            assert_eq!(sum.to_string(), expected);
        }
    }
}

/// Each label of the printed text must name the game that it named in the typed one.
#[test]
fn printed_labels_name_the_same_positions() {
    let mut dice = Dice::new(62);
    let words = ["a", "b", "c", "v", "on", "pass", "over", "G_1", "é", "p21"];
    let atoms = ["0", "↓", "*2", "3", "1/4", "tis", "-upon", "{1|0}", "R2.18", "R1.1", "2↑3"];
    for _ in 0..2000 {
        let first = dice.below(words.len());
        let labels: Vec<&str> = words.iter().cycle().skip(first).take(4).copied().collect();
        let mut options = || {
            let option = |_| match dice.below(8) {
                0..3 => dice.pick(&atoms).to_string(),
                3 => format!("-{}", dice.pick(&labels)),
                4 => format!("{{{}|0}}", dice.pick(&labels)),
                _ => dice.pick(&labels).to_string(),
            };
            (0..2).map(option).collect::<Vec<_>>().join(",")
        };
        let equations =
            labels.iter().map(|label| format!("{label}={{{}|{}}}", options(), options()));
        let typed = equations.collect::<Vec<_>>().join("; ");
        let game: Game = typed.parse().unwrap();
        let moved = game.started_at(dice.below(game.positions()));
        for style in [Style::Ascii, Style::Latex] {
            let printed = moved.to_notation(style).unwrap();
            let again: Game = printed.parse().expect(&printed);
            assert_eq!(again.form(), moved.form(), "{typed} as {printed}");
            for at in 0..again.positions() {
                let is_same =
                    |&old: &usize| game.label(old).is_some() && game.label(old) == again.label(at);
                if let Some(old) = (0..game.positions()).find(is_same) {
                    assert_eq!(
                        again.started_at(at).form(),
                        game.started_at(old).form(),
                        "{printed}"
                    );
                }
            }
        }
    }
}
