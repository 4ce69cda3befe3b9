//! Whether the columns that a statement names hold numbers or text.

use rustc_hash::FxHashMap;

use super::role::Role;
use super::statement::{Statement, before};
use crate::db::file::quoted;

/// Runs one of our statements on the user's connection, and gives its one column. A failure gives nothing.
pub type Ask<'a> = &'a mut dyn FnMut(&str) -> Vec<String>;

pub(super) struct Columns<'a> {
    ask: Ask<'a>,
    /// Where the statement names a table or a view to read or write, once that is needed.
    sources: Option<Vec<usize>>,
    /// By schema, table and column.
    known: FxHashMap<[String; 3], Role>,
}

impl<'a> Columns<'a> {
    pub fn new(ask: Ask<'a>) -> Self {
        Self { ask, sources: None, known: FxHashMap::default() }
    }

    /// The role of a parameter beside the column that is named at `at`. Unless its table is named too,
    /// that is one of the nearest `SELECT` that has such a column, or else any in the statement.
    pub fn role(&mut self, sql: &Statement, at: usize) -> Role {
        let (qualifier, column) = (sql.qualifier(at), sql.name(at));
        let sources = self.sources.get_or_insert_with(|| {
            let all = "SELECT lower(name) FROM pragma_table_list UNION VALUES ('generate_series')";
            let tables = (self.ask)(all);
            let places = tables.iter().filter_map(|table| sql.occurrences.get(table)).flatten();
            // A word such as `sides` is also the name of a column.
            let is_source = |&at: &usize| {
                let left = sql.sign(before(sql.first_of(at)));
                matches!(left, "from" | "join" | "update" | "into" | "," | "(")
                    && sql.sign(at + 1) != "."
            };
            places.copied().filter(is_source).collect()
        });
        let is_meant = |&at: &usize| {
            qualifier.is_some_and(|it| {
                sql.name(at) == Some(it) || sql.names_given(at).iter().any(|alias| alias == it)
            })
        };
        let is_known = sources.iter().any(is_meant);
        let mut found = Vec::new();
        for &source in sources.iter().filter(|source| !is_known || is_meant(source)) {
            let key = [sql.qualifier(source), sql.name(source), column]
                .map(|it| it.unwrap_or_default().to_owned());
            let role = *self.known.entry(key).or_insert_with_key(|key| role_in(self.ask, key));
            found.extend((role != Role::FREE).then_some((sql.opening(source), role)));
        }
        let nearest =
            found.iter().map(|(scope, _)| *scope).filter(|&scope| sql.is_around(scope, at)).max();
        let is_nearest = |(scope, _): &(Option<usize>, Role)| nearest.is_none_or(|it| it == *scope);
        found.into_iter().filter(is_nearest).map(|(_, role)| role).collect()
    }
}

/// By the column's declared type, or where that does not tell, by its first rows.
fn role_in(ask: Ask<'_>, names @ [schema, table, column]: &[String; 3]) -> Role {
    if (&**table, &**column) == ("generate_series", "value") {
        return Role::NUMBER;
    }
    let [schema_text, table_text, column_text] =
        names.each_ref().map(|name| name.replace('\'', "''"));
    let in_schema = if schema.is_empty() { String::new() } else { format!(", '{schema_text}'") };
    let declared = ask(&format!(
        "SELECT lower(type) FROM pragma_table_xinfo('{table_text}'{in_schema}) WHERE lower(name) = '{column_text}'"
    ));
    let Some(declared) = declared.first() else { return Role::FREE };
    if role_of_type(declared) != Role::FREE {
        return role_of_type(declared);
    }

    let source: Vec<String> =
        [schema, table].into_iter().filter(|it| !it.is_empty()).map(|it| quoted(it)).collect();
    let found = ask(&format!(
        "SELECT DISTINCT typeof(cell) FROM (SELECT {} AS cell FROM {} LIMIT 100)",
        quoted(column),
        source.join(".")
    ));
    match ["real", "integer", "text"].map(|kind| found.iter().any(|it| it == kind)) {
        [true, _, true] => Role::NUMBER | Role::TEXT,
        [true, _, false] => Role::NUMBER,
        [false, true, true] => Role::TEXT,
        [false, true, false] => Role::INTEGERS,
        [false, false, true] => Role::COMPUTED_TEXT,
        [false, false, false] => Role::FREE,
    }
}

/// SQLite gives a type its affinity by such pieces of its name.
pub(super) fn role_of_type(name: &str) -> Role {
    let has = |pieces: &str| pieces.split(' ').any(|piece| name.contains(piece));
    if has("int real floa doub") {
        Role::NUMBER
    } else if has("num dec") {
        Role::NUMBER | Role::WORD
    } else if has("char clob text") {
        Role::TEXT
    } else {
        Role::FREE
    }
}
