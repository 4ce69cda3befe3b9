//! Matching the values that were given with a statement's parameters.

use rusqlite::types::ToSqlOutput;
use rusqlite::{Connection, ErrorCode, Statement};

use super::roles::Roles;
use super::{Cell, ParameterError, SqlError, guard};
use crate::db::file::column;

const SIGNS: [char; 4] = [':', '@', '$', '?'];

/// A parameter's number, and its name with its sign. A bare `?` is named by its number.
struct Parameter {
    index: usize,
    name: String,
}

impl Parameter {
    fn bare_name(&self) -> &str {
        &self.name[1..]
    }
}

/// The roles of a statement's parameters.
pub(super) fn roles(connection: &Connection, sql: &str) -> Roles {
    Roles::of(sql, &mut |sql| column(connection, sql, []).unwrap_or_default())
}

/// Gives each parameter its value, in the form that its role needs.
pub(super) fn bind(
    statement: &mut Statement<'_>,
    roles: &Roles,
    given: &[(String, Cell)],
) -> Result<(), SqlError> {
    let parameters =
        parameters(statement).map_err(|error| SqlError::invalid_parameter(error.to_string()))?;
    let mut is_bound = vec![false; statement.parameter_count() + 1];
    for (name, cell) in given {
        for parameter in called(&parameters, name)? {
            if std::mem::replace(&mut is_bound[parameter.index], true) {
                return Err(SqlError::invalid_parameter(format!(
                    "the parameter `{name}` is given twice"
                )));
            }
            let refuse = |cause| SqlError::invalid_parameter(format!("`{name}`: {cause}"));
            let cell = roles.numbered(parameter.index).bind(cell.clone()).map_err(refuse)?;
            statement
                .raw_bind_parameter(parameter.index, ToSqlOutput::Borrowed(cell.to_value_ref()))
                .map_err(|error| match error.sqlite_error_code() {
                    Some(ErrorCode::TooBig) => guard::too_big(),
                    _ => error.to_string(),
                })
                .map_err(refuse)?;
        }
    }
    match parameters.iter().find(|parameter| !is_bound[parameter.index]) {
        Some(unbound) => Err(ParameterError::Unbound(unbound.bare_name().to_owned()).into()),
        None => Ok(()),
    }
}

/// The parameters that occur in a statement. SQLite also counts the numbers below a `?3`, and has no
/// name for those or for a bare `?`, so we mark each and see which marks come out in the text.
fn parameters(statement: &mut Statement<'_>) -> rusqlite::Result<Vec<Parameter>> {
    const MARK: char = '\u{1}';
    let indices = 1..=statement.parameter_count();
    for index in indices.clone() {
        statement.raw_bind_parameter(index, format!("{MARK}{index}{MARK}"))?;
    }
    let marked = statement.expanded_sql().unwrap_or_default();
    let occurring: rustc_hash::FxHashSet<usize> =
        marked.split(MARK).filter_map(|piece| piece.parse().ok()).collect();
    let parameter = |index| match statement.parameter_name(index) {
        Some(name) => Some(Parameter { index, name: name.to_owned() }),
        None => occurring.contains(&index).then(|| Parameter { index, name: format!("?{index}") }),
    };
    Ok(indices.filter_map(parameter).collect())
}

/// The parameters that a name means. The sign may be left off, and the letter case may differ where
/// that leaves only one name.
fn called<'a>(parameters: &'a [Parameter], name: &str) -> Result<Vec<&'a Parameter>, SqlError> {
    let with = |is_meant: &dyn Fn(&Parameter) -> bool| -> Vec<&Parameter> {
        parameters.iter().filter(|parameter| is_meant(parameter)).collect()
    };
    let bare = name.trim_start_matches(SIGNS);
    let mut meant = with(&|parameter| parameter.name == name);
    if meant.is_empty() {
        meant = with(&|parameter| parameter.bare_name() == bare);
    }
    if meant.is_empty() {
        meant = with(&|parameter| parameter.bare_name().eq_ignore_ascii_case(bare));
    }
    match meant.first() {
        Some(first) if meant.iter().all(|other| other.bare_name() == first.bare_name()) => {
            Ok(meant)
        }
        _ => Err(unknown(name, parameters.iter().map(Parameter::bare_name))),
    }
}

pub(super) fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> SqlError {
    let known: Vec<&str> = known.collect();
    let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
    SqlError::invalid_parameter(format!(
        "there is no parameter `{name}`; this statement has: {known}"
    ))
}
