//! The shape of a statement: where its operands begin and end, and what names they are given.
//!
//! An *operand* is a name, a literal, a parameter, a call, or anything in brackets. Positions are
//! those of tokens. SQLite has the last word on syntax, so a text that is no statement only gives less.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::tokens::{self, Place, Token, is_among};

pub(super) struct Statement {
    pub tokens: Vec<Token>,
    places: Vec<Place>,
    /// Whether it has a `NATURAL JOIN`, which compares columns that have the same name.
    pub is_natural: bool,
    /// Where each name occurs.
    pub occurrences: FxHashMap<String, Vec<usize>>,
    /// The last token of each expression that is given a name.
    pub definitions: FxHashMap<String, Vec<usize>>,
}

impl Statement {
    pub fn new(sql: &str) -> Self {
        let tokens = tokens::tokens(sql);
        let (occurrences, definitions) = Default::default();
        let mut this = Self {
            places: tokens::places(&tokens),
            is_natural: tokens.contains(&Token::Fixed("natural")),
            tokens,
            occurrences,
            definitions,
        };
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

    /// The table before a column's name, or the schema before a table's.
    pub fn qualifier(&self, at: usize) -> Option<&str> {
        self.name(before(before(at))).filter(|_| self.sign(before(at)) == ".")
    }

    /// The bracket that opens the list that a token is in.
    pub fn opening(&self, at: usize) -> Option<usize> {
        self.places.get(at)?.opening
    }

    /// Whether a token is inside a bracket, at any depth. Every token is inside none.
    pub fn is_around(&self, opening: Option<usize>, at: usize) -> bool {
        opening.is_none_or(|opening| (opening..self.partner(opening)).contains(&at))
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
        self.outermost(opening + 1, self.partner(opening))
    }

    fn outermost(&self, start: usize, end: usize) -> impl Iterator<Item = usize> {
        successors(Some(start), |&at| Some(self.partner(at).max(at) + 1))
            .take_while(move |&at| at < end)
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
        successors(and.checked_sub(1), earlier)
            .find(|&at| matches!(self.sign(at), "between" | "and" | "or" | "where" | "on" | "("))
            .filter(|&at| self.sign(at) == "between")
    }

    /// Whether the item of a list that has an operand is a condition, and so is 0 or 1.
    pub fn is_in_condition(&self, operand: usize) -> bool {
        const ENDS: &str =
            ", ( ) select distinct when then else from as union intersect except where";
        const TESTS: &str = "= == <> != < <= > >= is in between like glob match regexp not and or isnull notnull exists";
        let has = |list, at| is_among(self.sign(at), list);
        let later = self.outermost(operand, self.tokens.len());
        let earlier = successors(Some(operand), |&at| self.partner(at).min(at).checked_sub(1));
        let later = later.take_while(|&at| self.sign(at) == "(" || !has(ENDS, at));
        let earlier = earlier.skip(1).take_while(|&at| self.sign(at) == ")" || !has(ENDS, at));
        later.chain(earlier).any(|at| has(TESTS, at))
    }

    /// Whether the sign at a position has an operand on each side.
    pub fn is_infix(&self, at: usize) -> bool {
        at > 0 && matches!(self.sign(at - 1), "" | ")")
    }

    /// The first token of the same column in each `SELECT` of a compound one, for a token of that column.
    pub fn columns_like(&self, at: usize) -> Vec<usize> {
        let is_like = |&first: &usize| {
            matches!(self.sign(before(first)), "select" | "distinct" | ",")
                && (self.opening(first), self.item(first)) == (self.opening(at), self.item(at))
        };
        let (mut is_in_columns, mut is_compound, mut columns) = (false, false, Vec::new());
        let (start, end) =
            self.opening(at).map_or((0, self.tokens.len()), |it| (it + 1, self.partner(it)));
        for token in self.outermost(start, end) {
            match self.sign(token) {
                "select" => is_in_columns = true,
                "from" | "where" => is_in_columns = false,
                "union" | "intersect" | "except" => is_compound = true,
                _ => columns.extend(Some(token).filter(|token| is_in_columns && is_like(token))),
            }
        }
        if is_compound { columns } else { Vec::new() }
    }

    /// The name of the table that a bracket defines, as in `WITH t AS (…)`.
    pub fn table_defined_by(&self, body: usize) -> Option<&str> {
        let head = before(self.as_before(body)?);
        self.name(head).or_else(|| self.function(self.partner(head)))
    }

    fn as_before(&self, body: usize) -> Option<usize> {
        let word = (0..body).rev().find(|&at| !matches!(self.sign(at), "materialized" | "not"));
        word.filter(|&at| self.sign(at) == "as")
    }

    /// Whether a token is in a list that may be the columns of a `SELECT`.
    pub fn is_column(&self, at: usize) -> bool {
        self.opening(at).is_none_or(|opening| matches!(self.sign(opening + 1), "select" | "with"))
    }

    /// Whether a bracket comes where a row of `VALUES` does.
    pub fn is_row_of_values(&self, opening: usize) -> bool {
        let left = before(opening);
        self.sign(left) == "values" || (self.sign(left), self.sign(before(left))) == (",", ")")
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
        let list = self.partner(before(self.as_before(body)?));
        let has_list = self.sign(list) == "(";
        has_list.then(|| self.name(self.items(list).nth(item)?))?
    }
}

/// The position before, where that before the first holds no token.
pub(super) fn before(at: usize) -> usize {
    at.checked_sub(1).unwrap_or(NOWHERE)
}

/// A position past any token, to which a little can still be added.
const NOWHERE: usize = usize::MAX / 2;
