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
const ON_JSON: &str = "-> ->>";
const EQUALITIES: &str = "= == <> != is in";
const ORDERS: &str = "< <= > >= between";
/// The functions that take numbers and give one.
const NUMERIC: &str = "abs acos acosh asin asinh atan atan2 atanh avg ceil ceiling cos cosh degrees \
    exp floor generate_series ln log log10 log2 mod pi pow power radians round sign sin sinh sqrt sum \
    tan tanh total trunc";
/// The other functions that give a number.
const COUNTING: &str = "count cume_dist dense_rank game_mean game_temperature instr julianday \
    length ntile percent_rank random rank row_number unicode unixepoch";
/// The functions that give text, besides most of those on games.
const TEXTUAL: &str = "char concat date datetime format group_concat hex lower ltrim printf quote \
    replace rtrim strftime substr substring time trim typeof upper";
/// The functions that give one of their arguments.
const CHOOSING: &str = "coalesce ifnull iif max min";
/// Those that give their first, from this row or another.
const PASSING: &str = "first_value lag last_value lead nth_value nullif";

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
    #[cfg(feature = "build")]
    pub fn named(&self, name: &str) -> Role {
        self.by_name.get(name).copied().unwrap_or_default()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Question {
    /// Of the operand that ends at a token.
    Wanted(usize),
    Holds(usize),
    /// Of the columns that are given a name inside a bracket.
    Uses(String, Option<usize>),
    Table(String),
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
        let beside = match sql.sign(left) {
            "select" | "distinct" | "," if sql.is_column(last) => sql
                .columns_like(last)
                .into_iter()
                .map(|first| self.item_holds_from(first))
                .collect(),
            _ => Role::FREE,
        };
        let is_inserted = || sql.tokens.contains(&Token::Fixed("into"));
        match sql.opening(last) {
            Some(row)
                if sql.opening(row).is_none() && sql.is_row_of_values(row) && is_inserted() =>
            {
                Role::STORED
            }
            Some(opening) => beside | self.wanted_in_bracket(opening, left, last),
            None if matches!(sql.sign(left), "select" | ",") && is_inserted() => {
                beside | Role::STORED
            }
            None => beside,
        }
    }

    fn wanted_in_bracket(&mut self, opening: usize, left: usize, last: usize) -> Role {
        let sql = self.statement;
        let (closing, item) = (sql.partner(opening), sql.item(last));
        match (sql.sign(left), sql.function(opening)) {
            ("when", _) => self.holds_from(opening + 1),
            ("(", _) if sql.sign(last + 1) == "when" => self.holds_from(last + 2),
            ("then" | "else", _) => self.wanted(closing),
            ("(" | "," | "select" | "distinct", None) => self.wanted_of_column(opening, item),
            ("(", Some("cast")) => self.holds(closing) | Role::WORD,
            ("(" | ",", Some("iif")) if item == 0 => Role::FREE,
            ("(" | ",", Some("min" | "max")) => {
                self.holds(closing) | Role::ORDER | self.wanted(closing)
            }
            ("(" | ",", Some("nullif")) if item == 1 => self.holds_from(opening + 1),
            ("(" | ",", Some(function)) if is_among(function, CHOOSING) => self.wanted(closing),
            ("(", Some(function)) if is_among(function, PASSING) => self.wanted(closing),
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
        if let Some(table) = sql.table_defined_by(opening) {
            return self.wanted_of_table(table);
        } else if sql.sign(left) == "in" {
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

    /// What is wanted of a table of one column, where it is used with no name for that.
    fn wanted_of_table(&mut self, table: &str) -> Role {
        let sql = self.statement;
        self.once(Question::Table(table.to_owned()), |this| {
            let wanted = |&at: &usize| match (
                sql.sign(before(before(at))),
                sql.sign(before(at)),
                sql.opening(at),
            ) {
                (_, "in", _) => this.compared_from_left(before(at), None).unwrap_or_default(),
                ("*", "from", Some(opening)) => this.wanted_of_column(opening, 0),
                _ => Role::FREE,
            };
            sql.occurrences[table].iter().map(wanted).collect()
        })
    }

    /// What is wanted wherever the names are used that an expression is given.
    fn wanted_by_name(&mut self, last: usize) -> Role {
        let sql = self.statement;
        let uses = |name: String| {
            let places = sql.occurrences.get(&name).map_or(&[][..], Vec::as_slice);
            let is_use = |&&at: &&usize| !matches!(sql.sign(at + 1), "(" | ".");
            self.once(Question::Uses(name, sql.opening(last)), |this| {
                let wanted = |&at: &usize| match sql.opening(at) {
                    _ if sql.is_natural => this.holds(at) | this.wanted(at),
                    // Within one `SELECT`, a column of a table comes before an alias.
                    _ if sql.is_around(sql.opening(last), at)
                        && this.columns.role(sql, at) != Role::FREE =>
                    {
                        Role::FREE
                    }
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
        if sql.sign(first) == "+" {
            return Role::of_choice(&[self.holds(sql.last_of(first + 1))]);
        }
        let last = sql.last_of(first);
        given_by([sql.sign(first), sql.sign(last + 1)]).unwrap_or_else(|| self.holds(last))
    }

    /// The same for a whole item of a list, which may be a condition.
    fn item_holds_from(&mut self, first: usize) -> Role {
        if self.statement.is_in_condition(first) { Role::NUMBER } else { self.holds_from(first) }
    }

    /// What the expression that ends at `last` holds.
    fn holds_up_to(&mut self, mut last: usize) -> Role {
        let sql = self.statement;
        // These follow an operand, and do not change its type.
        while matches!(sql.sign(before(sql.partner(last))), "collate" | "over" | "filter") {
            last = before(before(sql.partner(last).min(last)));
        }
        let left = before(sql.first_of(last));
        if sql.sign(left) == "+" && !sql.is_infix(left) {
            return self.holds_from(left);
        }
        given_by([sql.sign(left), ""]).unwrap_or_else(|| self.holds(last))
    }

    /// What one item of a row or a `SELECT` holds, or of the first row in a list of them.
    fn item_holds(&mut self, opening: usize, item: usize) -> Role {
        let sql = self.statement;
        match sql.items(opening).next() {
            Some(row) if sql.sign(row) == "(" && sql.items(row).nth(1).is_some() => {
                self.item_holds(row, item)
            }
            _ => {
                sql.items(opening).nth(item).map_or(Role::FREE, |first| self.item_holds_from(first))
            }
        }
    }

    /// What the operand that ends at `last` holds.
    fn holds(&mut self, last: usize) -> Role {
        let sql = self.statement;
        self.once(Question::Holds(last), |this| match sql.tokens.get(last) {
            Some(Token::Number) => Role::NUMBER,
            Some(Token::Numeral) => Role::TEXT,
            Some(Token::Word) => Role::WORD,
            Some(Token::Name(column)) => this.column_holds(last, column),
            Some(Token::Close) => this.bracket_holds(sql.partner(last), last),
            _ => Role::FREE,
        })
    }

    fn column_holds(&mut self, at: usize, column: &str) -> Role {
        let sql = self.statement;
        let stored = self.columns.role(sql, at);
        // Within one `SELECT`, a column of a table comes before an alias.
        let is_seen =
            |&&last: &&usize| stored == Role::FREE || !sql.is_around(sql.opening(last), at);
        let defined = |&last: &usize| match sql.is_in_condition(sql.first_of(last)) {
            true => Role::NUMBER,
            false => self.holds_up_to(last),
        };
        let ends = sql.definitions.get(column).into_iter().flatten();
        let mut choices: Vec<Role> = ends.filter(is_seen).map(defined).collect();
        choices.extend(Some(stored).filter(|&stored| stored != Role::FREE));
        if let [only] = choices[..] {
            only
        } else {
            choices.into_iter().collect::<Role>().with_affinity()
        }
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
                return Role::COMPUTED_TEXT;
            }
            Some("iif") => results.extend(sql.items(opening).skip(1)),
            Some(name) if is_among(name, CHOOSING) => results.extend(sql.items(opening)),
            Some(name) if is_among(name, PASSING) => results.push(opening + 1),
            Some(_) => {}
        }
        let choices: Vec<Role> =
            results.into_iter().map(|first| self.item_holds_from(first)).collect();
        match choices[..] {
            [column] if sql.sign(opening + 1) == "select" => column,
            _ => Role::of_choice(&choices),
        }
    }
}

/// What the operators on either side of an operand want of it.
fn of_operators(signs: [&str; 2]) -> Option<Role> {
    first_with_sign(
        signs,
        [(ON_JSON, Role::FREE), (ON_TEXT, Role::TEXT), (ARITHMETIC, Role::NUMBER)],
    )
}

/// What an expression holds if one of these is its operator.
fn given_by(signs: [&str; 2]) -> Option<Role> {
    first_with_sign(
        signs,
        [(ON_JSON, Role::FREE), ("||", Role::COMPUTED_TEXT), (ARITHMETIC, Role::NUMBER)],
    )
}

fn first_with_sign(signs: [&str; 2], roles: [(&str, Role); 3]) -> Option<Role> {
    let has_sign = |(list, _): &(&str, Role)| signs.iter().any(|sign| is_among(sign, list));
    roles.into_iter().find(has_sign).map(|(_, role)| role)
}

/// What a sign wants if it is a comparison, where its other side holds `other`.
fn compared(sign: &str, other: impl FnOnce() -> Role) -> Option<Role> {
    if is_among(sign, ORDERS) {
        Some(other() | Role::ORDER)
    } else {
        is_among(sign, EQUALITIES).then(other)
    }
}
