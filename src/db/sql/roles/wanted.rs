//! What its surroundings want of an operand.

use super::words::{CHOOSING, NUMERIC, ON_MOVES, PASSING, compared, of_operators};
use super::{Finder, Question};
use crate::db::sql::role::Role;
use crate::db::sql::statement::before;
use crate::db::sql::tokens::{Token, is_among};

impl Finder<'_, '_> {
    /// What is wanted of the operand that ends at `last`.
    pub(super) fn wanted(&mut self, last: usize) -> Role {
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
            ("(", Some(function)) if is_among(function, ON_MOVES) => Role::MOVES,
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
        self.once(Question::OfTable(table.to_owned()), |this| {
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
}
