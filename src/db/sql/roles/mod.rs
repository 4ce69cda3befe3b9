//! Finding the [`Role`] of each parameter of a statement.
//!
//! Two questions call one another. What is *wanted* of an operand comes from its surroundings: an
//! operator, a call, or the uses of the name that it is given. What an operand *holds* comes from
//! within it, and is what is wanted of anything that it is compared with.

mod holds;
mod wanted;
mod words;

use onside_core::unstable::deeper;
use rustc_hash::FxHashMap;

use super::columns::{Ask, Columns};
use super::role::Role;
use super::statement::Statement;
use super::tokens::Token;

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
    OfTable(String),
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
}
