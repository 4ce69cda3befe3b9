//! What the pictures contain, and where.

use std::collections::BTreeSet;

use onside::Relation;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::support::{copy, onside, rows, value};

type Point = (f64, f64);

fn draw(arguments: &[&str]) -> String {
    onside(&[&["draw"], arguments].concat()).succeeded().out
}

/// A picture that has been parsed, which shows that it is sound XML.
struct Picture {
    /// The tag and the source of each element.
    elements: Vec<(String, String)>,
    texts: Vec<Text>,
    /// The points of each line that is no arrowhead, with its curves cut into short pieces.
    lines: Vec<Vec<Point>>,
}

struct Text {
    words: String,
    middle: Point,
    size: f64,
}

impl Picture {
    fn of(arguments: &[&str]) -> Self {
        let svg = draw(arguments);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let mut picture = Self { elements: Vec::new(), texts: Vec::new(), lines: Vec::new() };
        for node in document.root_element().children().filter(roxmltree::Node::is_element) {
            let number = |name: &str| node.attribute(name).unwrap().parse::<f64>().unwrap();
            picture.elements.push((node.tag_name().name().into(), svg[node.range()].into()));
            if node.has_tag_name("text") {
                let (words, size) = (node.text().unwrap().to_owned(), number("font-size"));
                let middle = (number("x"), number("y") - 0.35 * size);
                picture.texts.push(Text { words, middle, size });
            } else if node.has_attribute("stroke-dasharray") {
                picture.lines.push(points_along(node.attribute("d").unwrap()));
            }
        }
        picture
    }

    fn count(&self, tag: &str, part: &str) -> usize {
        self.elements.iter().filter(|(name, source)| name == tag && source.contains(part)).count()
    }

    fn words(&self) -> Vec<&str> {
        self.texts.iter().map(|text| &*text.words).collect()
    }

    fn place(&self, words: &str) -> Point {
        self.texts.iter().find(|text| text.words == words).expect(words).middle
    }

    fn crossings(&self) -> usize {
        let side =
            |a: Point, b: Point, c: Point| (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0);
        let parts =
            |&[a, b]: &[Point; 2], &[c, d]: &[Point; 2]| side(a, b, c) * side(a, b, d) < -1e-6;
        let cross = |one: &[Point], other: &[Point]| {
            one.array_windows().any(|p| other.array_windows().any(|q| parts(p, q) && parts(q, p)))
        };
        let lines = &self.lines;
        (0..lines.len())
            .map(|i| lines[..i].iter().filter(|other| cross(&lines[i], other)).count())
            .sum()
    }

    /// How near any line comes to the middle of any text.
    fn closest_approach(&self) -> f64 {
        let distances = self.lines.iter().flatten().flat_map(|&(x, y)| {
            self.texts.iter().map(move |text| (x - text.middle.0).hypot(y - text.middle.1))
        });
        distances.fold(f64::INFINITY, f64::min)
    }
}

/// Follows path data that has only the commands `M`, `L` and `Q`.
fn points_along(data: &str) -> Vec<Point> {
    let between = |a: Point, b: Point, t: f64| (a.0 + t * (b.0 - a.0), a.1 + t * (b.1 - a.1));
    let (mut points, mut control) = (Vec::<Point>::new(), None);
    for word in data.split(' ') {
        let (x, y) = word.trim_start_matches(['M', 'L', 'Q']).split_once(',').unwrap();
        let point = (x.parse().unwrap(), y.parse().unwrap());
        match points.last() {
            None => points.push(point),
            Some(_) if word.starts_with('Q') => control = Some(point),
            Some(&from) => {
                let via = control.take().unwrap_or(between(from, point, 0.5));
                let at = |t| between(between(from, via, t), between(via, point, t), t);
                points.extend((1..=31).map(|step| at(f64::from(step) / 31.0)));
            }
        }
    }
    points
}

/// The labels of a graph in DOT, and the labels at the ends of each of its undirected edges.
fn read_dot(dot: &str) -> (Vec<&str>, BTreeSet<[&str; 2]>) {
    let nodes = dot.lines().filter(|line| !line.contains("->"));
    let labels: Vec<&str> =
        nodes.filter_map(|line| line.split_once("[label=\"")?.1.split('"').next()).collect();
    let edges = dot.lines().filter_map(|line| line.trim().strip_suffix(';')?.split_once(" -- "));
    let edges =
        edges.map(|(a, b)| [a, b].map(|node| labels[node.parse::<usize>().unwrap()])).collect();
    (labels, edges)
}

#[test]
fn a_graph_has_an_arrow_for_each_move_and_right_is_dashed() {
    // Three Left moves and one Right move, and one of each in the legend.
    let picture = Picture::of(&["region", "R2.71"]);
    assert_eq!(picture.count("path", "dasharray=\"none\""), 4);
    assert_eq!(picture.count("path", "dasharray=\"6"), 2);
    assert_eq!(Picture::of(&["side", "^<on> & -1"]).words()[0], "↑<on>, the onside of ^<on> & -1");
    let dot = draw(&["side", "-upon*", "--dot"]);
    assert_eq!([dot.matches("label=L").count(), dot.matches("label=R").count()], [1, 2]);
    onside(&["draw", "side", "100"]).failed_with("a picture has a limit");
}

#[test]
fn positions_have_labels_or_values_or_letters() {
    for (subject, game, labels) in [
        ("region", "R2.66", &["a", "b"][..]),
        ("region", "x={y|}; y={|x}", &["x", "y"]),
        ("game", "a={{1|0}|a}", &["a", "b", "1", "0"]),
        ("game", "{1000000|^*}", &["a", "1000000", "↑∗", "0", "∗"]),
        ("side", "{2|0}", &["a", "2", "0", "1"]),
    ] {
        assert_eq!(Picture::of(&[subject, game, "--bare"]).words(), labels, "{game}");
    }
    onside(&["draw", "game", "{1|"]).failed_with("at character");
}

#[test]
fn a_graph_runs_down_from_its_start_without_needless_crossings() {
    let picture = Picture::of(&["side", "upon + upon + upon + 1/2", "--bare"]);
    let heights = ["a", "b", "1/2upon", "1/2∗", "1/2", "1", "0"].map(|name| picture.place(name).1);
    assert!(heights.is_sorted_by(|a, b| a < b), "{heights:?}");
    assert_eq!(picture.crossings(), 0);
    assert!(picture.texts.iter().all(|text| text.size == 15.0));
    // With six positions all joined, some moves must cross.
    assert!(Picture::of(&["side", "*5", "--bare"]).crossings() > 0);
}

#[test]
fn no_move_of_a_random_graph_goes_through_a_position() {
    let mut random = ChaCha8Rng::seed_from_u64(15);
    for positions in (2..14).cycle().take(48) {
        let mut options = || {
            let chosen = (0..positions).filter(|_| random.next_u32() % (2 * positions) < 3);
            chosen.map(|to| format!("x{to}")).collect::<Vec<_>>().join(",")
        };
        let equations = (0..positions).map(|at| format!("x{at}={{{}|{}}}", options(), options()));
        let game = equations.collect::<Vec<_>>().join("; ");
        let picture = Picture::of(&["game", &game, "--bare"]);
        assert_eq!(picture.lines.len(), game.matches('x').count() - positions as usize, "{game}");
        assert!(picture.closest_approach() > 17.0, "{game}");
        assert!(picture.texts.iter().all(|text| text.middle.1 >= picture.place("x0").1), "{game}");
    }
}

#[test]
fn every_subject_takes_a_notation_and_can_be_bare() {
    for subject in [
        &["game", "{-1|-1}"][..],
        &["side", "-1*"],
        &["hasse", "2"],
        &["hasse", "-1", "0"],
        &["lattice", "2"],
        &["thermograph", "+-1"],
        &["grid", "2"],
    ] {
        let with = |flags: &[&str]| Picture::of(&[subject, flags].concat());
        let (full, bare) = (with(&[]), with(&["--bare"]));
        assert!(bare.words().contains(&"−1"), "{subject:?}");
        assert!(with(&["--notation", "ascii"]).words().contains(&"-1"), "{subject:?}");
        assert!(with(&["--notation", "latex"]).words().contains(&"$-1$"), "{subject:?}");
        let background = "x=\"0.0\" y=\"0.0\"";
        assert_eq!([full.count("rect", background), full.count("title", "")], [1, 1]);
        assert_eq!([bare.count("rect", background), bare.count("title", "")], [0, 0]);
        assert!(bare.texts.len() + 2 <= full.texts.len(), "{subject:?}");
    }
    assert!(!draw(&["hasse", "2", "--dot", "--bare"]).contains("The 10 sides"));
    onside(&["draw", "thermograph", "1", "--dot"]).failed_with("--dot is for");
}

#[test]
fn a_hasse_diagram_has_just_the_covers() {
    let listed = ["0", "*", "^", "upon", "over", "1 & 0", "on & off", "-1", "*2", "+-1"];
    let sides = rows("SELECT name FROM sides WHERE positions <= 3").concat();
    let sides: Vec<&str> = sides.iter().map(String::as_str).collect();
    for (arguments, names) in [(&listed[..], &listed[..]), (&["3"], &sides)] {
        let values: Vec<_> = names.iter().map(|name| value(name)).collect();
        let is_less = |g: usize, h: usize| values[g].compare(&values[h]) == Ok(Relation::Less);
        let all = || 0..names.len();
        let covers = all()
            .flat_map(|g| all().map(move |h| (g, h)))
            .filter(|&(g, h)| is_less(g, h) && !all().any(|k| is_less(g, k) && is_less(k, h)));
        let covers: BTreeSet<[&str; 2]> = covers.map(|(g, h)| [names[h], names[g]]).collect();

        let arguments = [&["hasse", "--bare", "--notation", "ascii"], arguments].concat();
        assert_eq!(read_dot(&draw(&[&arguments[..], &["--dot"]].concat())).1, covers);
        let picture = Picture::of(&arguments);
        assert_eq!([picture.texts.len(), picture.lines.len()], [names.len(), covers.len()]);
        assert!(
            covers.iter().all(|[upper, lower]| picture.place(upper).1 < picture.place(lower).1)
        );
        assert!(picture.closest_approach() > 10.0);
    }
    assert_eq!(Picture::of(&["hasse", "2", "--bare"]).crossings(), 0);
}

#[test]
fn a_hasse_diagram_is_of_a_size_or_of_a_list() {
    assert_eq!(read_dot(&draw(&["hasse", "1", "2", "1", "+", "1", "--dot"])).0, ["1", "2"]);
    assert_eq!(Picture::of(&["hasse", "4"]).count("circle", ""), 414);
    for only in ["5", "0", "upon"] {
        onside(&["draw", "hasse", only]).failed_with("from 1 to 4, or two or more games");
    }
    // These are too tangled for straight lines.
    let games = rows("SELECT name FROM games WHERE id % 20 = 0").concat();
    let arguments = ["hasse", "--bare"].into_iter().chain(games.iter().map(String::as_str));
    let picture = Picture::of(&arguments.collect::<Vec<_>>());
    assert_eq!(picture.texts.len(), games.len());
    assert!(picture.closest_approach() > 10.0);
}

#[test]
fn a_thermograph_has_its_walls_where_its_axes_say() {
    // Left's wall rises from 2 until `{5|2}` freezes at 3/2, and meets Right's at 9/4.
    let picture = Picture::of(&["thermograph", "{{5|2}|-1}", "--bare"]);
    let at = |value, temperature| (picture.place(value).0, picture.place(temperature).1);
    let has_line_through = |corners: &[Point]| {
        let is_at = |a: &Point, b: &Point| (a.0 - b.0).hypot(a.1 - b.1) < 0.3;
        picture.lines.iter().any(|line| corners.iter().all(|a| line.iter().any(|b| is_at(a, b))))
    };
    assert!(has_line_through(&[at("2", "0"), at("2", "3/2"), at("5/4", "9/4")]));
    assert!(has_line_through(&[at("−1", "0"), at("5/4", "9/4")]));
    assert!(picture.place("2").0 < picture.place("−1").0);

    for (game, title) in [
        ("1/2", "1/2: mean 1/2, temperature −1/2"),
        ("^", "↑: mean 0, temperature 0"),
        ("{6over|5*}", "mean 11/2, temperature 1/2"),
        ("1e17 + +-1", "mean 100000000000000000, temperature 1"),
    ] {
        assert!(Picture::of(&["thermograph", game]).words()[0].ends_with(title), "{game}");
    }
    onside(&["draw", "thermograph", "on"]).failed_with("for a short game");
}

#[test]
fn a_ko_has_a_plot_for_each_komaster_that_changes_it() {
    let headings = |arguments: &[&str]| -> Vec<String> {
        let picture = Picture::of(&[&["thermograph"], arguments].concat());
        let is_heading = |words: &&str| words.contains("mast");
        picture.words().into_iter().filter(is_heading).map(String::from).collect()
    };
    let ko = "a={15|b}; b={a|c}; c={d|-12}; d={14|c}";
    let (hot, mild) = ("mast 33/4, temperature 27/4", "mast 14, temperature 1");
    assert_eq!(
        headings(&[ko]),
        [mild, "no komaster", mild, "Left as komaster", hot, "Right as komaster"]
    );
    assert_eq!(
        headings(&[ko, "--komaster", "right"]),
        [format!("{ko}: {hot}, with Right as komaster")]
    );
    assert_eq!(
        headings(&["g={|a}; a={b|}; b={2|a}"])[1],
        "With Right as komaster, the game is unsettled."
    );

    let picture = Picture::of(&["thermograph", ko, "--komaster", "right", "--bare"]);
    let corners =
        [("15", "0"), ("33/4", "27/4")].map(|(x, t)| (picture.place(x).0, picture.place(t).1));
    let is_at = |a: &Point, b: &Point| (a.0 - b.0).hypot(a.1 - b.1) < 0.3;
    assert!(
        picture.lines.iter().any(|line| corners.iter().all(|a| line.iter().any(|b| is_at(a, b))))
    );

    let short = Picture::of(&["thermograph", "c={4|-3,b}; a={b|1}; b={|a}"]);
    assert!(short.words()[0].ends_with("mean 1/2, temperature 7/2"));
    assert!(short.words().last().unwrap().starts_with("The game is unsettled"));

    // These corners are too close for their numbers to stand side by side.
    let crowded = Picture::of(&["thermograph", "{{100|99}|{-99|-100}}", "--notation", "ascii"]);
    assert!(["99", "-99", "1/2", "199/2"].iter().all(|number| crowded.words().contains(number)));
    let crowded = Picture::of(&["thermograph", ko, "--bare"]);
    assert_eq!(crowded.words().iter().filter(|words| ["14", "15"].contains(words)).count(), 5);

    for (game, words) in
        [("tis", "unsettled"), ("dud", "not simple"), ("1 & 0", "does not keep the moves")]
    {
        onside(&["draw", "thermograph", game]).failed_with(words);
    }
}

#[test]
fn a_board_rings_just_the_coupling_stones() {
    let picture = Picture::of(&["nogo", ".bb.rr"]);
    assert_eq!(picture.count("circle", "fill=\"none\""), 2);
    assert!(picture.words().iter().any(|text| text.starts_with("region 2")));
}

#[test]
fn grids_and_lattices_are_complete() {
    let grid = Picture::of(&["grid", "2"]);
    assert!(grid.count("rect", "<title>") == 26 && grid.words().contains(&"94"));
    assert_eq!(Picture::of(&["grid", "4"]).count("rect", "<title>"), 5357);
    let lattice = Picture::of(&["lattice", "3", "--bare"]);
    assert_eq!([lattice.count("circle", ""), lattice.texts.len()], [1474, 22]);
    let covers = |day| read_dot(&draw(&["lattice", day, "--dot"])).1.len();
    assert_eq!([covers("2"), covers("3")], [36, 4662]);
}

#[test]
#[cfg(unix)]
fn a_picture_goes_into_a_pipe_and_never_over_a_database() {
    use std::os::unix::fs::FileTypeExt;
    let (folder, database) = copy();
    let draw =
        |path: &std::path::Path| onside(&["draw", "region", "R1.0", "-o", path.to_str().unwrap()]);
    draw(&database).failed_with("will not write a picture over the database");

    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        move || std::fs::read_to_string(pipe).unwrap()
    });
    draw(&pipe).succeeded();
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
    assert!(reader.join().unwrap().starts_with("<svg"));
}

#[test]
fn no_database_is_drawn_over_whoever_has_it_locked() {
    let (folder, ours) = crate::support::copy();
    for path in [ours, folder.path().join("thesis.db")] {
        let client = rusqlite::Connection::open(&path).unwrap();
        client.execute_batch("CREATE TABLE chapters (text); BEGIN EXCLUSIVE").unwrap();
        onside(&["draw", "game", "*", "-o", path.to_str().unwrap()])
            .failed_with("over the database");
        assert!(std::fs::read(&path).unwrap().starts_with(b"SQLite"));
    }
}

#[test]
fn a_file_name_may_touch_its_flag_and_a_game_may_start_like_it() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [
        &["lattice", "2", "-ox.svg"][..],
        &["-o=y.svg", "side", "-over"],
        &["hasse", "-on", "-off", "-oon.svg"],
    ] {
        let mut draw = crate::support::command(&crate::support::database());
        crate::support::run(draw.current_dir(&folder).arg("draw").args(arguments), b"").succeeded();
    }
    assert_eq!(crate::support::file_names(folder.path()), ["on.svg", "x.svg", "y.svg"]);
    let drawn = std::fs::read_to_string(folder.path().join("y.svg")).unwrap();
    assert_eq!(drawn, onside(&["draw", "side", "under"]).succeeded().out);
}
