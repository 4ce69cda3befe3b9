//! Printing forms: in braces where that is short, and otherwise as equations.
//!
//! Braces repeat a position each time it is reached, so their length can be exponential in the
//! number of positions. Equations give each position once.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::names::{Name, names};
use super::style::Style;
use super::words::is_built_in;
use crate::limit::{Limit, deeper};
use crate::loopy::{Form, Graph};
use crate::outcome::Player;
use crate::short::{Arena, GameId};

/// The longest text, in bytes, that is printed in braces.
pub const LONGEST_BRACES: usize = 10_000;

/// Where a text is to stand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Alone,
    BesideAmpersand,
    /// As one part of a sum, which reads back with the same moves.
    InSum,
}

/// The labels of a user's text, in lower case. No other position may get one, and a name cannot be
/// printed if one hides it, as a position `v` hides down.
#[derive(Default)]
pub(super) struct Taken {
    labels: FxHashSet<String>,
    built_in: Vec<String>,
}

impl Taken {
    pub fn new<'a>(labels: impl Iterator<Item = &'a str>) -> Self {
        let labels: FxHashSet<String> = labels.map(str::to_lowercase).collect();
        Self {
            built_in: labels.iter().filter(|label| is_built_in(label)).cloned().collect(),
            labels,
        }
    }

    fn hides(&self, name: &str) -> bool {
        self.built_in.iter().any(|word| name.to_lowercase().contains(word))
    }

    /// The next of our own labels that is free. `count` says how many have been tried.
    fn fresh(&self, count: &mut usize) -> String {
        loop {
            let label = label(*count);
            *count += 1;
            if !self.labels.contains(&label) {
                return label;
            }
        }
    }
}

/// A form in `style`, with the brackets that it needs in its place.
pub(super) fn print(form: &Form, style: Style, place: Place) -> Result<String, Limit> {
    print_beside(form, style, place, &Taken::default())
}

/// The same, in a text that has labels of a user's.
pub(super) fn print_beside(
    form: &Form,
    style: Style,
    place: Place,
    taken: &Taken,
) -> Result<String, Limit> {
    Printer::new(form.positions(), names(form).into_iter(), style, place, taken).text(place)
}

/// The name of a canonical stopper, for which there is no need to make a side.
pub fn name_of_form(form: &Form) -> String {
    print(form, Style::Ascii, Place::Alone).expect("only CGSuite's style has a limit")
}

/// The names of many games of an arena. They share one form, which is far quicker than one for each.
pub fn names_of_games(arena: &Arena, games: &[GameId]) -> Vec<String> {
    let positions = arena.subpositions(games.iter().copied());
    let place = |game: &GameId| positions.binary_search(game).expect("they are in order");
    let graph = Graph::from_fn(positions.len(), |at, player| {
        arena.options(positions[at], player).iter().map(place)
    });
    let numbers = positions.iter().map(|&game| arena.as_number(game)).collect();
    let (form, in_form) = Form::of_every_position(&graph, numbers);
    let (graph, taken) = (form.positions(), Taken::default());
    let printer = Printer::new(graph, names(&form).into_iter(), Style::Ascii, Place::Alone, &taken);
    let mut tree = Tree::new(graph, LONGEST_BRACES);
    let name = |game: &GameId| {
        let at = in_form[place(game)];
        tree.text.clear();
        if printer.write(at, &mut tree).is_ok() {
            return tree.text.clone();
        }
        tree = Tree::new(graph, LONGEST_BRACES);
        name_of_form(&form.started_at(at))
    };
    games.iter().map(name).collect()
}

/// A graph with an equation for every position and no names.
pub fn equations(graph: &Graph) -> String {
    let names = (0..graph.len()).map(|_| None);
    Printer::new(graph, names, Style::Ascii, Place::Alone, &Taken::default()).equations()
}

/// `a` to `u`, since `v` is down, then `p21` and on.
fn label(index: usize) -> String {
    ('a'..'v').nth(index).map_or_else(|| format!("p{index}"), String::from)
}

/// The index that has a label, if it is one of ours.
pub(super) fn place_of_label(text: &str) -> Option<usize> {
    match text.as_bytes() {
        &[letter @ b'a'..b'v'] => Some(usize::from(letter - b'a')),
        [b'p', b'1'..=b'9', ..] => {
            text[1..].parse().ok().filter(|&index| index >= ('a'..'v').count())
        }
        _ => None,
    }
}

pub(super) struct Printer<'a> {
    graph: &'a Graph,
    style: Style,
    /// What is written for each position in place of its options: a name, or the label of an equation.
    names: Vec<Option<String>>,
    taken: &'a Taken,
}

/// A text in braces, part written.
struct Tree {
    text: String,
    longest: usize,
    /// For each position being written, the label that a cycle has given it.
    open: Vec<Option<Option<String>>>,
    labels: usize,
}

impl Tree {
    fn new(graph: &Graph, longest: usize) -> Self {
        Self { text: String::new(), longest, open: vec![None; graph.len()], labels: 0 }
    }
}

impl<'a> Printer<'a> {
    pub fn new(
        graph: &'a Graph,
        names: impl Iterator<Item = Option<Name>>,
        style: Style,
        place: Place,
        taken: &'a Taken,
    ) -> Self {
        let spell = |name: Option<Name>| {
            style.spell(&name?, place == Place::InSum).filter(|text| !taken.hides(text))
        };
        Self { graph, style, names: names.map(spell).collect(), taken }
    }

    /// Has some positions written as these texts.
    pub fn with_texts(mut self, texts: impl Iterator<Item = (usize, String)>) -> Self {
        texts.for_each(|(at, text)| self.names[at] = Some(text));
        self
    }

    /// The game, with the brackets that it needs in its place.
    pub fn text(self, place: Place) -> Result<String, Limit> {
        let enclosed = |text| if place == Place::Alone { text } else { format!("({text})") };
        match (self.style, &self.names[0]) {
            // There `&` binds more tightly than the `+` of a name such as `1+*4`.
            (Style::CgSuite, Some(name)) if name.contains('+') => Ok(enclosed(name.clone())),
            (Style::CgSuite, _) => self.braces(super::MAX_TEXT),
            _ => Ok(self.braces(LONGEST_BRACES).unwrap_or_else(|_| enclosed(self.equations()))),
        }
    }

    fn braces(&self, longest: usize) -> Result<String, Limit> {
        let mut tree = Tree::new(self.graph, longest);
        self.write(0, &mut tree)?;
        Ok(tree.text)
    }

    fn write(&self, at: usize, tree: &mut Tree) -> Result<(), Limit> {
        if let Some(name) = &self.names[at] {
            tree.text += name;
        } else if let Some(given) = &mut tree.open[at] {
            tree.text += given.get_or_insert_with(|| self.taken.fresh(&mut tree.labels));
        } else {
            deeper(|| self.write_options(at, tree))?;
        }
        if tree.text.len() > tree.longest { Err(Limit::Braces(tree.longest)) } else { Ok(()) }
    }

    fn write_options(&self, at: usize, tree: &mut Tree) -> Result<(), Limit> {
        let start = tree.text.len();
        let [open, bar, close] = self.style.braces();
        tree.open[at] = Some(None);
        for (player, before) in Player::BOTH.into_iter().zip([open, bar]) {
            tree.text += before;
            let options = self.graph.options(at, player);
            let has_pass =
                options.contains(&at) && self.names[at].is_none() && !self.taken.hides("pass");
            for &option in options.iter().filter(|&&option| option != at || !has_pass) {
                self.write(option, tree)?;
                tree.text.push(',');
            }
            if has_pass {
                tree.text += &self.style.word("pass");
            } else if !options.is_empty() {
                tree.text.pop();
            }
        }
        tree.text += close;
        if let Some(Some(given)) = tree.open[at].take() {
            tree.text.insert_str(start, &given);
        }
        Ok(())
    }

    /// An equation for each position that has no name.
    fn equations(self) -> String {
        self.equations_with(BTreeMap::new())
    }

    /// An equation for the start and for each position that `labels` has. The other positions stand in
    /// braces, unless that is too long.
    pub fn system(mut self, labels: BTreeMap<usize, String>) -> String {
        let mut heads: Vec<usize> = labels.keys().copied().collect();
        heads.splice(..0, (!labels.contains_key(&0)).then_some(0));
        let names = self.names.clone();
        self.write_system(&heads, &labels, LONGEST_BRACES)
            .unwrap_or_else(|_| Self { names, ..self }.equations_with(labels))
    }

    fn equations_with(mut self, labels: BTreeMap<usize, String>) -> String {
        let unnamed = |at: usize, player| {
            if self.names[at].is_some() {
                Vec::new()
            } else {
                self.graph.options(at, player).to_vec()
            }
        };
        let mut heads = Graph::reach(0, unnamed).1;
        heads.retain(|&at| self.names[at].is_none());
        self.write_system(&heads, &labels, usize::MAX).expect("no limit was set")
    }

    /// The equations of `heads`, which are called by their `labels`, or else by our own.
    fn write_system(
        &mut self,
        heads: &[usize],
        labels: &BTreeMap<usize, String>,
        longest: usize,
    ) -> Result<String, Limit> {
        let (mut tree, mut text) = (Tree::new(self.graph, longest), String::new());
        for &at in heads {
            let given = labels.get(&at).cloned();
            self.names[at] = Some(given.unwrap_or_else(|| self.taken.fresh(&mut tree.labels)));
        }
        for &at in heads {
            tree.text.clear();
            self.write_options(at, &mut tree)?;
            let joint = if text.is_empty() { "" } else { "; " };
            text.extend([joint, self.names[at].as_deref().unwrap_or_default(), "=", &tree.text]);
        }
        Ok(text)
    }
}
