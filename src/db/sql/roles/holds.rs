//! What an expression holds.

use super::words::{CHOOSING, COUNTING, NUMERIC, PASSING, TEXTUAL, given_by};
use super::{Finder, Question};
use crate::db::sql::columns::role_of_type;
use crate::db::sql::role::Role;
use crate::db::sql::statement::before;
use crate::db::sql::tokens::{Token, is_among};

impl Finder<'_, '_> {
    /// What the expression that starts at `first` holds.
    pub(super) fn holds_from(&mut self, first: usize) -> Role {
        let sql = self.statement;
        if sql.sign(first) == "+" {
            return Role::of_choice(&[self.holds(sql.last_of(first + 1))]);
        }
        let last = sql.last_of(first);
        given_by([sql.sign(first), sql.sign(last + 1)]).unwrap_or_else(|| self.holds(last))
    }

    /// The same for a whole item of a list, which may be a condition.
    pub(super) fn item_holds_from(&mut self, first: usize) -> Role {
        if self.statement.is_in_condition(first) { Role::NUMBER } else { self.holds_from(first) }
    }

    /// What the expression that ends at `last` holds.
    pub(super) fn holds_up_to(&mut self, mut last: usize) -> Role {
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
    pub(super) fn item_holds(&mut self, opening: usize, item: usize) -> Role {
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
    pub(super) fn holds(&mut self, last: usize) -> Role {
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
