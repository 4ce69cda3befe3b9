//! The shape of a statement: where its operands begin and end, and what names they are given.
//!
//! An *operand* is a name, a literal, a parameter, a call, or anything in brackets. Positions are
//! those of tokens. SQLite has the last word on syntax, so a text that is no statement only gives less.

use rustc_hash::FxHashMap;

use super::tokens::{self, Place, Token};

pub(super) struct Statement {
    pub tokens: Vec<Token>,
    places: Vec<Place>,
    /// Where each name occurs.
    pub occurrences: FxHashMap<String, Vec<usize>>,
    /// The last token of each expression that is given a name.
    pub definitions: FxHashMap<String, Vec<usize>>,
}

impl Statement {
    pub fn new(sql: &str) -> Self {
        let tokens = tokens::tokens(sql);
        let (occurrences, definitions) = Default::default();
        let mut this = Self { places: tokens::places(&tokens), tokens, occurrences, definitions };
        for at in 0..this.tokens.len() {
            if let Some(name) = this.name(at).map(str::to_owned) {
                this.occurrences.entry(name).or_default().push(at);
            }
            for name in this.names_given(at) {
                this.definitions.entry(name).or_default().push(at);
            }
        }
        this
    }

    /// The keyword or sign at a position, `(` or `)` for a bracket, and otherwise nothing.
    pub fn sign(&self, at: usize) -> &'static str {
        match self.tokens.get(at) {
            Some(Token::Fixed(sign)) => sign,
            Some(Token::Open) => "(",
            Some(Token::Close) => ")",
            _ => "",
        }
    }

    pub fn name(&self, at: usize) -> Option<&str> {
        if let Some(Token::Name(name)) = self.tokens.get(at) { Some(name) } else { None }
    }

    /// The bracket that opens the list that a token is in.
    pub fn opening(&self, at: usize) -> Option<usize> {
        self.places.get(at)?.opening
    }

    /// Which item of its list a token is in.
    pub fn item(&self, at: usize) -> usize {
        self.places.get(at).map_or(0, |place| place.item)
    }

    /// The other bracket of a pair, or for any other token itself.
    pub fn partner(&self, at: usize) -> usize {
        self.places.get(at).and_then(|place| place.partner).unwrap_or(at)
    }

    /// The function that a bracket calls.
    pub fn function(&self, opening: usize) -> Option<&str> {
        self.name(before(opening))
    }

    /// The first token of the operand that ends at `last`.
    pub fn first_of(&self, last: usize) -> usize {
        let mut first = self.partner(last);
        if first < last && self.function(first).is_some() {
            first -= 1;
        }
        while first >= 2 && self.sign(first - 1) == "." {
            first -= 2;
        }
        first
    }

    /// The last token of the operand that starts at `first`.
    pub fn last_of(&self, mut first: usize) -> usize {
        while self.sign(first + 1) == "." {
            first += 2;
        }
        let is_call = self.name(first).is_some() && self.sign(first + 1) == "(";
        self.partner(first + usize::from(is_call)).max(first)
    }

    /// The tokens directly inside a bracket.
    pub fn inside(&self, opening: usize) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(self.partner(at).max(at) + 1);
        std::iter::successors(Some(opening + 1), next)
            .take_while(move |&at| at < self.partner(opening))
    }

    /// The first token of each item in a bracket, or of each column if it holds a `SELECT`.
    pub fn items(&self, opening: usize) -> impl Iterator<Item = usize> {
        let is_opener =
            |at| matches!(self.sign(at), "," | "select" | "distinct" | "all" | "values");
        let select = self.inside(opening).find(|&at| self.sign(at) == "select").unwrap_or(opening);
        let columns = self.inside(opening).skip_while(move |&at| at < select);
        (columns.take_while(|&at| !matches!(self.sign(at), "from" | "union" | "where")))
            .filter(move |&at| !is_opener(at) && (at == opening + 1 || is_opener(at - 1)))
    }

    /// The `BETWEEN` that the `AND` at a position belongs to.
    pub fn between_of(&self, and: usize) -> Option<usize> {
        let earlier = |&at: &usize| self.partner(at).min(at).checked_sub(1);
        std::iter::successors(and.checked_sub(1), earlier)
            .find(|&at| matches!(self.sign(at), "between" | "and" | "or" | "where" | "on" | "("))
            .filter(|&at| self.sign(at) == "between")
    }

    /// The bracket around a `VALUES`, if this bracket is one of its rows.
    pub fn values_around(&self, row: usize) -> Option<usize> {
        self.opening(row).filter(|&body| self.sign(body + 1) == "values")
    }

    /// The names by which a column is known, if its expression ends at `last`: its alias, or the name
    /// that its place in a `VALUES` or a `WITH` gives it.
    pub fn names_given(&self, last: usize) -> Vec<String> {
        let is_operand = matches!(self.sign(last), "" | ")");
        let is_in_cast = self.opening(last).and_then(|at| self.function(at)) == Some("cast");
        if !is_operand || is_in_cast {
            return Vec::new();
        }
        let alias = self.name(last + 1 + usize::from(self.sign(last + 1) == "as"));
        let mut names = Vec::from_iter(alias.map(str::to_owned));
        let is_whole =
            alias.is_some() || matches!(self.sign(last + 1), "," | ")" | "from" | "union");
        if let Some(opening) = self.opening(last).filter(|_| is_whole) {
            let (values, item) = (self.values_around(opening), self.item(last));
            names.extend(values.map(|_| format!("column{}", item + 1)));
            names.extend(self.column_of(values.unwrap_or(opening), item).map(str::to_owned));
        }
        names
    }

    /// The name of a column in `WITH t (a, b) AS (…)`, from the last opening bracket there.
    fn column_of(&self, body: usize, item: usize) -> Option<&str> {
        let word = (0..body).rev().find(|&at| !matches!(self.sign(at), "materialized" | "not"))?;
        let list = self.partner(before(word));
        let has_list = self.sign(word) == "as" && self.sign(list) == "(";
        has_list.then(|| self.name(self.items(list).nth(item)?))?
    }
}

/// The position before, where that before the first holds no token.
pub(super) fn before(at: usize) -> usize {
    at.checked_sub(1).unwrap_or(NOWHERE)
}

/// A position past any token, to which a little can still be added.
const NOWHERE: usize = usize::MAX / 2;
