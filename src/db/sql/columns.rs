//! Whether the columns that a statement names hold numbers or text.

use super::role::Role;
use super::statement::{Statement, before};

/// Runs one of our statements on the user's connection, and gives its one column. A failure gives nothing.
pub type Ask<'a> = &'a mut dyn FnMut(&str) -> Vec<String>;

pub(super) struct Columns<'a> {
    ask: Ask<'a>,
    /// The tables and views that the statement names, once they are needed.
    tables: Option<Vec<String>>,
}

impl<'a> Columns<'a> {
    pub fn new(ask: Ask<'a>) -> Self {
        Self { ask, tables: None }
    }

    /// The role of standing beside a column. Unless its table is known, that is any which has it.
    pub fn role(&mut self, statement: &Statement, qualifier: Option<&str>, column: &str) -> Role {
        let tables = self.tables.get_or_insert_with(|| {
            let all = "SELECT lower(name) FROM pragma_table_list UNION VALUES ('generate_series')";
            let is_named = |table: &String| statement.occurrences.contains_key(table);
            (self.ask)(all).into_iter().filter(is_named).collect()
        });
        let is_meant = |table: &&String| {
            let aliased = qualifier.and_then(|alias| statement.definitions.get(alias));
            let is_table = |&at: &usize| statement.name(at) == Some(table);
            qualifier == Some(table) || aliased.is_some_and(|places| places.iter().any(is_table))
        };
        // A word such as `sides` is also the name of a column.
        let is_read = |table: &&String| {
            let is_source = |&at: &usize| {
                matches!(
                    statement.sign(before(at)),
                    "from" | "join" | "update" | "into" | "," | "." | "("
                )
            };
            statement.occurrences[*table].iter().any(is_source)
        };
        let mut meant: Vec<&String> = tables.iter().filter(is_meant).collect();
        if meant.is_empty() {
            meant = tables.iter().filter(is_read).collect();
        }
        meant.into_iter().map(|table| role_in(self.ask, table, column)).collect()
    }
}

/// By the column's declared type, or where that does not tell, by its first rows.
fn role_in(ask: Ask<'_>, table: &str, column: &str) -> Role {
    if (table, column) == ("generate_series", "value") {
        return Role::NUMBER;
    }
    let [table_text, column_text] = [table, column].map(|name| name.replace('\'', "''"));
    let mut types = ask(&format!(
        "SELECT lower(type) FROM pragma_table_xinfo('{table_text}') WHERE lower(name) = '{column_text}'"
    ));
    if types.first().is_some_and(|declared| role_of_type(declared) == Role::FREE) {
        let [table, column] = [table, column].map(|name| name.replace('"', "\"\""));
        types = ask(&format!(
            r#"SELECT DISTINCT typeof(cell) FROM (SELECT "{column}" AS cell FROM "{table}" LIMIT 100)"#
        ));
        // Such a column converts nothing, so an integer does not equal its digits there.
        return types
            .iter()
            .map(|found| if found == "text" { Role::TEXT } else { role_of_type(found) })
            .collect();
    }
    types.iter().map(|declared| role_of_type(declared)).collect()
}

/// SQLite gives a type its affinity by such pieces of its name.
pub(super) fn role_of_type(name: &str) -> Role {
    let has = |pieces: &str| pieces.split(' ').any(|piece| name.contains(piece));
    if has("int real floa doub num dec") {
        Role::NUMBER
    } else if has("char clob text") {
        Role::TEXT_COLUMN
    } else {
        Role::FREE
    }
}
