//! Finding the [`Role`] of each parameter of a statement.
//!
//! Two questions call one another. What is *wanted* of an operand comes from its surroundings: an
//! operator, a call, or the uses of the name that it is given. What an operand *holds* comes from
//! within it, and is what is wanted of anything that it is compared with.

use rustc_hash::FxHashMap;

use super::columns::{Ask, Columns, role_of_type};
use super::role::Role;
use super::statement::{Statement, before};
use super::tokens::Token;
use crate::internal::deeper;

const ARITHMETIC: &str = "+ - * / % & | << >> ~";
const ON_TEXT: &str = "|| like glob match regexp";
const EQUALITIES: &str = "= == <> != is in";
const ORDERS: &str = "< <= > >= between";
/// The functions that take numbers and give one.
const NUMERIC: &str = "abs acos acosh asin asinh atan atan2 atanh avg ceil ceiling cos cosh degrees \
    exp floor generate_series ln log log10 log2 mod pi pow power radians round sign sin sinh sqrt sum \
    tan tanh total trunc";
/// The other functions that give a number.
const COUNTING: &str = "count cume_dist dense_rank game_mean game_temperature instr length ntile \
    percent_rank random rank row_number unicode";
/// The functions that give text, besides most of those on games.
const TEXTUAL: &str = "char concat format group_concat hex lower ltrim printf quote replace rtrim \
    substr substring trim typeof upper";
/// The functions that give one of their arguments.
const CHOOSING: &str = "coalesce first_value ifnull iif lag last_value lead max min nullif";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|item| item == word)
}

/// The role of each parameter of a statement.
#[derive(Default)]
pub struct Roles {
    by_number: FxHashMap<usize, Role>,
    by_name: FxHashMap<String, Role>,
}

impl Roles {
    /// `ask` reads the database, to find the types of its columns.
    pub fn of(sql: &str, ask: Ask<'_>) -> Self {
        let statement = &Statement::new(sql);
        let mut finder =
            Finder { statement, columns: Columns::new(ask), known: FxHashMap::default() };
        let mut roles = Self::default();
        for (at, token) in statement.tokens.iter().enumerate() {
            if let Token::Parameter(number, name) = token {
                let wanted = finder.wanted(at);
                let by_name = roles.by_name.entry(name.clone()).or_default();
                for role in [roles.by_number.entry(*number).or_default(), by_name] {
                    *role = *role | wanted;
                }
            }
        }
        roles
    }

    /// That of a parameter by its number, from 1.
    pub fn numbered(&self, number: usize) -> Role {
        self.by_number.get(&number).copied().unwrap_or_default()
    }

    /// That of the parameters with a name, which is given without a sign.
    pub fn named(&self, name: &str) -> Role {
        self.by_name.get(name).copied().unwrap_or_default()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Question {
    /// Of the operand that ends at a token.
    Wanted(usize),
    Holds(usize),
    /// Of the columns with a name.
    Uses(String),
}

struct Finder<'a, 'b> {
    statement: &'a Statement,
    columns: Columns<'b>,
    known: FxHashMap<Question, Role>,
}

impl Finder<'_, '_> {
    /// Answers each question once. One that leads back to itself adds nothing on the way round.
    fn once(&mut self, question: Question, answer: impl FnOnce(&mut Self) -> Role) -> Role {
        if let Some(&role) = self.known.get(&question) {
            return role;
        }
        self.known.insert(question.clone(), Role::FREE);
        let role = deeper(|| answer(self));
        self.known.insert(question, role);
        role
    }

    /// What is wanted of the operand that ends at `last`.
    fn wanted(&mut self, last: usize) -> Role {
        let sql = self.statement;
        let left = before(sql.first_of(last));
        self.once(Question::Wanted(last), |this| {
            (of_operators([sql.sign(left), sql.sign(last + 1)]))
                .or_else(|| this.compared_from_left(left, None))
                .or_else(|| this.compared_from_right(last + 1, None))
                .unwrap_or_else(|| this.wanted_of_item(left, last) | this.wanted_by_name(last))
        })
    }

    /// If the token at `sign` compares something before it with our operand: what that holds, or one
    /// `item` of it.
    fn compared_from_left(&mut self, mut sign: usize, item: Option<usize>) -> Option<Role> {
        let sql = self.statement;
        if sql.sign(sign) == "and" {
            sign = sql.between_of(sign)?;
        }
        while matches!(sql.sign(sign), "not" | "distinct")
            || (sql.sign(sign), sql.sign(before(sign))) == ("from", "distinct")
        {
            sign = before(sign);
        }
        let other = before(sign - usize::from(sql.sign(before(sign)) == "not"));
        compared(sql.sign(sign), || match item {
            Some(item) => self.item_holds(sql.partner(other), item),
            None => self.holds_up_to(other),
        })
    }

    /// The same for something after it.
    fn compared_from_right(&mut self, sign: usize, item: Option<usize>) -> Option<Role> {
        let sql = self.statement;
        let sign = sign + usize::from(sql.sign(sign) == "not");
        let other = (sign + 1..).find(|&at| !is_among(sql.sign(at), "not distinct from"))?;
        compared(sql.sign(sign), || match item {
            Some(item) => self.item_holds(other, item),
            None => self.holds_from(other),
        })
    }

    /// What a clause, a call or a bracket wants of an operand between `left` and the token after `last`.
    fn wanted_of_item(&mut self, left: usize, last: usize) -> Role {
        let sql = self.statement;
        if matches!(sql.sign(left), "limit" | "offset") {
            return Role::NUMBER;
        }
        let Some(opening) = sql.opening(last) else { return Role::FREE };
        let (closing, item) = (sql.partner(opening), sql.item(last));
        match (sql.sign(left), sql.function(opening)) {
            ("when", _) => self.holds_from(opening + 1),
            ("then" | "else", _) => self.wanted(closing),
            ("(" | "," | "select" | "distinct", None) => self.wanted_of_column(opening, item),
            ("(", Some("cast")) => self.holds(closing),
            ("(" | ",", Some("iif")) if item == 0 => Role::FREE,
            ("(" | ",", Some("min" | "max")) => {
                self.holds(closing).in_order() | self.wanted(closing)
            }
            ("(" | ",", Some("nullif")) if item == 1 => self.holds_from(opening + 1),
            ("(" | ",", Some(function)) if is_among(function, CHOOSING) => self.wanted(closing),
            ("(" | ",", Some(function)) if is_among(function, NUMERIC) => Role::NUMBER,
            _ => Role::FREE,
        }
    }

    /// What is wanted of one item in a bracket, which may be a list, a row or a `SELECT`.
    fn wanted_of_column(&mut self, opening: usize, item: usize) -> Role {
        let sql = self.statement;
        let opening = sql.values_around(opening).unwrap_or(opening);
        let (left, closing) = (before(opening), sql.partner(opening));
        let is_row = |bracket: usize| {
            sql.sign(bracket) == "("
                && sql.function(bracket).is_none()
                && sql.items(bracket).nth(1).is_some()
        };
        if sql.sign(left) == "in" {
            let other = sql.partner(before(left - usize::from(sql.sign(before(left)) == "not")));
            return self
                .compared_from_left(left, is_row(other).then_some(item))
                .unwrap_or_default();
        } else if !is_row(opening) {
            return self.wanted(closing);
        }
        (self.compared_from_left(left, Some(item)))
            .or_else(|| self.compared_from_right(closing + 1, Some(item)))
            .unwrap_or_else(|| match sql.opening(opening) {
                Some(list) if sql.sign(before(list)) == "in" => self.wanted_of_column(list, item),
                _ => Role::FREE,
            })
    }

    /// What is wanted wherever the names are used that an expression is given.
    fn wanted_by_name(&mut self, last: usize) -> Role {
        let sql = self.statement;
        let uses = |name: String| {
            let places = sql.occurrences.get(&name).map_or(&[][..], Vec::as_slice);
            let is_use = |&&at: &&usize| !matches!(sql.sign(at + 1), "(" | ".");
            self.once(Question::Uses(name), |this| {
                let wanted = |&at: &usize| match sql.opening(at) {
                    Some(list) if sql.sign(before(list)) == "using" => this.holds(at),
                    _ => this.wanted(at),
                };
                places.iter().filter(is_use).map(wanted).collect()
            })
        };
        sql.names_given(last).into_iter().map(uses).collect()
    }

    /// What the expression that starts at `first` holds.
    fn holds_from(&mut self, first: usize) -> Role {
        let sql = self.statement;
        let last = sql.last_of(first);
        given_by([sql.sign(first), sql.sign(last + 1)]).unwrap_or_else(|| self.holds(last))
    }

    /// What the expression that ends at `last` holds.
    fn holds_up_to(&mut self, mut last: usize) -> Role {
        let sql = self.statement;
        // These follow an operand, and do not change its type.
        while matches!(sql.sign(before(sql.partner(last))), "collate" | "over" | "filter") {
            last = before(before(sql.partner(last).min(last)));
        }
        given_by([sql.sign(before(sql.first_of(last))), ""]).unwrap_or_else(|| self.holds(last))
    }

    /// What one item of a row or a `SELECT` holds, or of the first row in a list of them.
    fn item_holds(&mut self, opening: usize, item: usize) -> Role {
        let sql = self.statement;
        match sql.items(opening).next() {
            Some(row) if sql.sign(row) == "(" && sql.items(row).nth(1).is_some() => {
                self.item_holds(row, item)
            }
            _ => sql.items(opening).nth(item).map_or(Role::FREE, |first| self.holds_from(first)),
        }
    }

    /// What the operand that ends at `last` holds.
    fn holds(&mut self, last: usize) -> Role {
        let sql = self.statement;
        self.once(Question::Holds(last), |this| match sql.tokens.get(last) {
            Some(Token::Number) => Role::NUMBER,
            Some(Token::Text) => Role::TEXT,
            Some(Token::Name(column)) => this.column_holds(last, column),
            Some(Token::Close) => this.bracket_holds(sql.partner(last), last),
            _ => Role::FREE,
        })
    }

    fn column_holds(&mut self, at: usize, column: &str) -> Role {
        let sql = self.statement;
        let qualifier = sql.name(before(before(at))).filter(|_| sql.sign(before(at)) == ".");
        let stored = self.columns.role(sql, qualifier, column);
        let ends = sql.definitions.get(column).into_iter().flatten();
        stored | ends.map(|&last| self.holds_up_to(last)).collect()
    }

    fn bracket_holds(&mut self, opening: usize, closing: usize) -> Role {
        let sql = self.statement;
        let results = sql.inside(opening).filter(|&at| matches!(sql.sign(at), "then" | "else"));
        let mut results: Vec<usize> = results.map(|at| at + 1).collect();
        match sql.function(opening) {
            _ if !results.is_empty() => {}
            None => results.extend(sql.items(opening)),
            Some("cast") => return sql.name(before(closing)).map_or(Role::FREE, role_of_type),
            Some(name) if is_among(name, NUMERIC) || is_among(name, COUNTING) => {
                return Role::NUMBER;
            }
            Some(name) if is_among(name, TEXTUAL) || name.starts_with("game_") => {
                return Role::TEXT;
            }
            Some("iif") => results.extend(sql.items(opening).skip(1)),
            Some(name) if is_among(name, CHOOSING) => results.extend(sql.items(opening)),
            Some(_) => {}
        }
        let held: Role = results.into_iter().map(|first| self.holds_from(first)).collect();
        if sql.sign(opening + 1) == "select" { held } else { held.of_expression() }
    }
}

/// What the operators on either side of an operand want of it. Those on text take an integer's digits.
fn of_operators(signs: [&str; 2]) -> Option<Role> {
    let has = |list| signs.iter().any(|sign| is_among(sign, list));
    (has(ON_TEXT).then_some(Role::TEXT_COLUMN)).or(has(ARITHMETIC).then_some(Role::NUMBER))
}

/// What an expression holds if one of these is its operator.
fn given_by(signs: [&str; 2]) -> Option<Role> {
    let is_arithmetic = signs.iter().any(|sign| is_among(sign, ARITHMETIC));
    (signs.contains(&"||").then_some(Role::TEXT)).or(is_arithmetic.then_some(Role::NUMBER))
}

/// What a sign wants if it is a comparison, where its other side holds `other`.
fn compared(sign: &str, other: impl FnOnce() -> Role) -> Option<Role> {
    if is_among(sign, ORDERS) {
        Some(other().in_order())
    } else {
        is_among(sign, EQUALITIES).then(other)
    }
}
