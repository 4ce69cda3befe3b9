//! The file's saved queries, and the checking of their parameters.

use super::games::spelling;
use super::{Cell, ParameterError, Rows, SqlError, SqlOptions, parameters};
use crate::db::{Database, Error};
use crate::{ParseError, Region, Value};

/// A query that the file carries.
///
/// # Example: list the queries that this file can answer
///
/// ```no_run
/// # let database = onside::Database::open("onside.sqlite")?;
/// let mut queries = database.saved_queries()?;
/// queries.retain(|query| query.shortfall.is_none());
/// let grid = queries.iter().find(|query| query.name == "pair-grid").unwrap();
/// assert_eq!(grid.parameters, ["positions"]);
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedQuery {
    /// Its name.
    pub name: String,
    /// The question that it answers.
    pub description: String,
    /// Its text, whose comments give the meaning and the default of each parameter.
    pub sql: String,
    /// The names of its parameters.
    pub parameters: Vec<String>,
    /// If this file cannot answer it, the file's own note of why not, and of which build can.
    pub shortfall: Option<String>,
    /// The collection that the shortfall is about.
    lacking: Option<String>,
    /// The kind of each parameter, as `saved_query_parameters` has it.
    kinds: Vec<String>,
}

/// The start of the clause in which a query checks its parameters, and the collections that it reads.
const GUARD: &str = "can fail with a message.\nLIMIT CASE";

/// Whether a query says that it needs a collection of a longer build, or reads one that a small build lacks.
fn needs(sql: &str, collection: &str) -> bool {
    sql.contains(&format!("-- Needs the collection {collection}."))
        || sql.contains(&format!("-- Reads the collection {collection}."))
        || (collection == "side_census_5" && sql.contains("-- Needs a full build."))
}

impl Database {
    /// The saved queries, by name.
    ///
    /// # Errors
    ///
    /// If the file cannot be read.
    pub fn saved_queries(&self) -> Result<Vec<SavedQuery>, Error> {
        let triples = |sql| -> Result<Vec<(String, String, String)>, Error> {
            self.rows(sql, &[], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))
        };
        let parameters =
            triples("SELECT query, name, kind FROM saved_query_parameters ORDER BY 1, 2")?;
        let sql = "SELECT name, completeness FROM collections WHERE NOT in_build";
        let absent: Vec<(String, String)> =
            self.rows(sql, &[], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let query = |(name, description, sql): (String, String, String)| {
            let own = parameters.iter().filter(|(query, ..)| *query == name);
            let (parameters, kinds) =
                own.map(|(_, name, kind)| (name.clone(), kind.clone())).unzip();
            let unmet = absent.iter().find(|(collection, _)| needs(&sql, collection));
            let shortfall = unmet.map(|(collection, why)| format!("{collection} is {why}"));
            let lacking = unmet.map(|(collection, _)| collection.clone());
            SavedQuery { name, description, sql, parameters, shortfall, lacking, kinds }
        };
        let queries = triples("SELECT name, description, sql FROM saved_queries ORDER BY 1")?;
        Ok(queries.into_iter().map(query).collect())
    }

    /// One saved query. Letter case, `_` for `-`, and an ending `.sql` make no difference.
    ///
    /// # Errors
    ///
    /// [`SqlError::UnknownQuery`] if there is none of that name.
    pub fn saved_query(&self, name: &str) -> Result<SavedQuery, SqlError> {
        let name = name.trim_end_matches(".sql").replace('_', "-").to_lowercase();
        let query = self.saved_queries()?.into_iter().find(|query| query.name == name);
        query.ok_or(SqlError::UnknownQuery(name))
    }

    /// Runs a saved query. A parameter that is left out takes its default. The others are checked,
    /// and a game may be in any spelling.
    ///
    /// # Errors
    ///
    /// As for [`Database::saved_query`] and [`Database::sql`]. [`Error::NotCovered`] if the file lacks
    /// a collection that the query reads.
    ///
    /// # Example: count the values that regions of three positions have
    ///
    /// ```no_run
    /// # let database = onside::Database::open("onside.sqlite")?;
    /// let rows = database.query("pair-grid", &[("positions", 3.into())], Default::default())?;
    /// assert_eq!(rows.collect::<Result<Vec<_>, _>>()?.len(), 267);
    /// # Ok::<(), onside::SqlError>(())
    /// ```
    pub fn query(
        &self,
        name: &str,
        given: &[(&str, Cell)],
        options: SqlOptions,
    ) -> Result<Rows, SqlError> {
        let query = self.saved_query(name)?;
        if let Some(collection) = &query.lacking {
            let object = format!("`{}`, since {collection} is not in this build", query.name);
            return Err(Error::not_built(object, collection).into());
        }
        let mut values = Vec::new();
        for (name, cell) in given {
            let is_meant =
                |known: &String| known.eq_ignore_ascii_case(name.trim_start_matches(':'));
            let Some(place) = query.parameters.iter().position(is_meant) else {
                return Err(parameters::unknown(name, query.parameters.iter().map(String::as_str)));
            };
            let refuse = |why| SqlError::invalid_parameter(format!("`{name}`: {why}"));
            let checked = match spelling(cell.to_value_ref()).map_err(refuse)? {
                Some(text) => self.checked(name, &query.kinds[place], &text)?,
                None => Cell::Null,
            };
            values.push((query.parameters[place].as_str(), checked));
        }
        for name in &query.parameters {
            if values.iter().all(|(given, _)| given != name) {
                values.push((name, Cell::Null));
            }
        }
        // SQL alone cannot tell a game that the file lacks from a misspelt one, and so refuses both.
        // We have read the game, so we turn the guard off: nothing matches in a `CASE NULL`.
        let sql = match query.kinds == ["game"] {
            true => query.sql.replace(GUARD, &format!("{GUARD} NULL")),
            false => query.sql.clone(),
        };
        self.sql(&sql, &values, options)
    }

    /// A parameter as the tables would have it.
    fn checked(&self, name: &str, kind: &str, text: &str) -> Result<Cell, SqlError> {
        let refuse = |why: String| SqlError::invalid_parameter(format!("`{name}` {why}"));
        let integer = || {
            let parsed = text.trim().parse::<i64>();
            parsed.map_err(|_| refuse(format!("takes a whole number, such as 100, not `{text}`")))
        };
        let within = |least: i64, most: i64| match integer()? {
            n if (least..=most).contains(&n) => Ok(n.into()),
            n => Err(refuse(format!("runs from {least} to {most}, so it cannot be {n}"))),
        };
        let unread = |error: ParseError| {
            let message = format!("`{name}` cannot be `{text:.40}`: {error}");
            match error.limit() {
                Some(limit) => SqlError::Limit { limit, message },
                None => SqlError::invalid_parameter(message),
            }
        };
        let not_built =
            |objects, collection| SqlError::from(ParameterError::NotBuilt { objects, collection });
        let stored_side = |text: &str, positions| {
            let value = text.parse::<Value>().map_err(unread)?;
            match value.stopper().map(|side| self.side(self.side_id(side)?)) {
                Some(Ok(side)) if side.positions <= positions => Ok(side.name),
                Some(Ok(_) | Err(Error::NotCovered(_))) | None => Err(refuse(format!(
                    "takes sides of up to {positions} positions, and {value} is not one"
                ))),
                Some(Err(error)) => Err(error.into()),
            }
        };
        let range = kind.split_once("..").and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
        if let Some((least, most)) = range {
            return within(least, most);
        }
        Ok(match kind {
            "integer" => integer()?.into(),
            "size" if integer()? == 5 && self.largest_size()? < 5 => {
                return Err(not_built("five positions", "side_census_5"));
            }
            "pair_size" if integer()? == 5 && !self.holds("pair_census_5")? => {
                return Err(not_built("the pairs of five positions", "pair_census_5"));
            }
            "size" | "pair_size" => within(1, 5)?,
            "code" => match text.parse::<Region>() {
                Ok(region) if region.positions() == 4 => Cell::Integer(region.code() as i64),
                _ => within(0, u32::MAX.into())?,
            },
            "game" => Cell::Text(text.parse::<Value>().map_err(unread)?.to_string()),
            "side" => Cell::Text(stored_side(text, self.largest_size()?)?),
            "sides" => {
                let names = text
                    .split(';')
                    .filter(|one| !one.trim().is_empty())
                    .map(|one| stored_side(one, 4));
                Cell::Text(names.collect::<Result<Vec<_>, _>>()?.join(";"))
            }
            "region" => match text.parse::<Region>().map_err(unread)? {
                region if region.positions() <= 4 => Cell::Text(region.to_string()),
                region => {
                    let name = name.to_owned();
                    return Err(ParameterError::RegionTooLarge { name, region }.into());
                }
            },
            _ if kind.contains('|') => {
                let word = kind.split('|').find(|word| word.eq_ignore_ascii_case(text.trim()));
                let choices = kind.replace('|', " or ");
                word.ok_or_else(|| refuse(format!("is {choices}, not `{text:.40}`")))?.into()
            }
            _ => text.into(),
        })
    }
}
