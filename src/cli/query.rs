use std::io::Write;

use anyhow::{Result, bail};
use onside::Database;

use super::Settings;
use super::output::exact_unless_shown;
use super::sql::{Limits, Printing, assignment};

/// List the saved queries, or run one
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside query\n  onside query drawing-regions n=1400\n  onside query drawn-games region=R2.66 --format csv\n  \
    onside query addition-grid --format latex"
)]
pub(super) struct Query {
    /// The query to run
    name: Option<String>,
    /// Values for its parameters; each has a default
    #[arg(value_name = "NAME=VALUE", value_parser = assignment)]
    parameters: Vec<(String, String)>,
    /// Print the query's SQL instead of running it
    #[arg(long, requires = "name")]
    sql: bool,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    limit: Limits,
}

impl Query {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let database = settings.location().open()?;
        let Some(name) = &self.name else { return list(&database, settings) };
        let query = database.saved_query(name)?;
        if self.sql {
            let sql = exact_unless_shown(query.sql.into());
            return Ok(std::io::stdout().write_all(sql.as_bytes())?);
        }
        if let Some(shortfall) = query.shortfall {
            bail!("the database does not cover `{}`, since {shortfall}", query.name);
        }
        let parameters: Vec<_> =
            self.parameters.iter().map(|(name, text)| (&**name, text.as_str().into())).collect();
        let start = |options| database.query(name, &parameters, options);
        self.limit.apply(start, |rows| self.printing.print(rows, settings))
    }
}

fn list(database: &Database, settings: &Settings) -> Result<()> {
    let mut output = settings.rows(&["name", "parameters", "description"])?;
    for query in database.saved_queries()? {
        let parameters = (!query.parameters.is_empty()).then(|| query.parameters.join(", "));
        output.fields([
            ("name", query.name.into()),
            ("parameters", parameters.into()),
            ("description", query.description.into()),
        ])?;
    }
    output.flush()
}
