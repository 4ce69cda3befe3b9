use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::{Map, json};

use super::Settings;
use super::output::Cell;
use crate::build::digest::sha256;
use crate::build::save;
use crate::build::verify::digest_finding;
use crate::db::{Database, Error, file};

/// Beyond this, zstd takes many times as long for a few per cent.
const LEVEL: i32 = 12;

/// Write the compressed dataset, its checksum and metadata for Datasette
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  onside pack --output dist\n  cd dist && sha256sum -c onside.sqlite.zst.sha256 && zstd -d onside.sqlite.zst"
)]
pub(super) struct Pack {
    /// The folder to write to [default: the database's]
    #[arg(long, short, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

impl Pack {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let location = settings.location();
        let (database, path) = (location.open()?, location.path());
        let digest = digest_finding(|| file::open(path, file::READ_ONLY));
        if !digest.passed() {
            bail!(
                "will not pack {}, since its content is not as it was built ({digest})",
                path.display()
            );
        }
        let (name, stem) =
            path.file_name().zip(path.file_stem()).context("the database has no file name")?;
        let (name, stem) = (name.to_string_lossy(), stem.to_string_lossy());

        let mut compressor = zstd::bulk::Compressor::new(LEVEL)?;
        compressor.include_checksum(true)?;
        let packed = compressor.compress(&std::fs::read(path)?)?;
        let checksum = format!("{}  {name}.zst\n", sha256(&packed));
        let metadata = format!("{:#}\n", datasette_metadata(&database, &stem)?);

        let folder = self.output.as_deref().or(path.parent()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let files = [
            (format!("{name}.zst"), &packed[..]),
            (format!("{name}.zst.sha256"), checksum.as_bytes()),
            (format!("{stem}.metadata.json"), metadata.as_bytes()),
        ];
        let mut output = settings.rows(&["file", "bytes"])?;
        for (name, bytes) in files {
            save(&folder.join(&name), bytes)?;
            output.row(&[folder.join(name).to_string_lossy().into(), bytes.len().into()])?;
        }
        output.flush()
    }
}

/// The file's own descriptions and saved queries, in Datasette's terms.
fn datasette_metadata(database: &Database, name: &str) -> Result<Cell, Error> {
    let triples = |sql| {
        database.rows(sql, [], |row| {
            Ok((row.get::<_, String>(0)?, row.get::<_, String>(1)?, row.get::<_, String>(2)?))
        })
    };
    let about: Map<String, Cell> = triples("SELECT key, value, '' FROM metadata")?
        .into_iter()
        .map(|(key, value, _)| (key, value.into()))
        .collect();
    let fact = |key| about.get(key).and_then(Cell::as_str).unwrap_or_default();
    let mut tables = json!({});
    for (table, column, description) in triples("SELECT * FROM descriptions")? {
        *if column.is_empty() {
            &mut tables[table]["description"]
        } else {
            &mut tables[table]["columns"][column]
        } = description.into();
    }
    tables["packed_index"]["hidden"] = true.into();
    let mut queries = json!({});
    for (query, title, sql) in triples("SELECT * FROM saved_queries")? {
        queries[query] = json!({ "title": title, "sql": sql });
    }
    Ok(json!({
        "title": fact("title"),
        "description": format!("Version {}, {} build, digest {}", fact("version"), fact("build"), fact("digest")),
        "license": fact("licence"),
        "databases": { name: { "tables": tables, "queries": queries } },
    }))
}
