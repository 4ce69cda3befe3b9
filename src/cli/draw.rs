use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Settings;
use super::report::read;
use crate::build::save;
use crate::draw::{self, Lattice, MoveGraph, PairCount};
use crate::loopy::{Region, Value};
use crate::nogo::NogoOptions;
use crate::notation::{Style, position_names};

/// Draw a picture, as SVG
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  onside draw region R2.66 -o tis.svg\n  onside draw side 'upon*' --dot\n  \
    onside draw nogo .b../.r.. -o board.svg\n  onside draw grid 2 -o grid.svg\n  onside draw lattice 2 -o lattice.svg"
)]
pub(super) struct Draw {
    #[command(subcommand)]
    subject: Subject,
    /// The file to write [default: standard output]
    #[arg(long, short, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write a graph or a lattice in Graphviz's DOT instead
    #[arg(long, global = true)]
    dot: bool,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// The moves of a region
    #[command(after_help = "Example:\n  onside draw region R2.66 -o tis.svg")]
    Region { label: String },
    /// The canonical form of a game's onside
    #[command(after_help = "Example:\n  onside draw side 'upon*' -o upon-star.svg")]
    Side {
        game: String,
        /// Draw the offside instead
        #[arg(long)]
        offside: bool,
    },
    /// A NoGo board, its regions and the groups that couple them
    #[command(after_help = "Example:\n  onside draw nogo .b../.r.. -o board.svg")]
    Nogo { board: String },
    /// How many regions of one size have each onside and offside
    #[command(after_help = "Example:\n  onside draw grid 2 -o grid.svg")]
    Grid {
        #[arg(value_parser = clap::value_parser!(u8).range(1..=4))]
        positions: u8,
    },
    /// The lattice of the values born by day two or three
    #[command(after_help = "Example:\n  onside draw lattice 2 -o lattice.svg")]
    Lattice {
        #[arg(value_parser = clap::value_parser!(u8).range(2..=3))]
        day: u8,
    },
}

impl Draw {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let picture = self.picture(settings)?;
        match &self.output {
            Some(path) if crate::Database::open(path).is_ok() => {
                bail!("will not write a picture over the database {}", path.display())
            }
            Some(path) => save(path, picture.as_bytes())?,
            None => std::io::stdout().write_all(picture.as_bytes())?,
        }
        Ok(())
    }

    fn picture(&self, settings: &Settings) -> Result<String> {
        let render = |graph: MoveGraph| if self.dot { Ok(graph.dot()) } else { Ok(graph.svg()?) };
        match &self.subject {
            Subject::Region { label } => {
                let region: Region = read(label, str::parse)?;
                let title = format!(
                    "{region} = {}",
                    Value::of_region(region)?.to_notation(Style::Unicode)?
                );
                render(MoveGraph {
                    title,
                    graph: region.graph(),
                    labels: (0..region.positions()).map(|at| at.to_string()).collect(),
                })
            }
            Subject::Side { game, offside } => {
                let value: Value = read(game, str::parse)?;
                let (word, side) = if *offside {
                    ("offside", value.offside())
                } else {
                    ("onside", value.onside())
                };
                let (name, graph) = (
                    side.to_notation(Style::Unicode)?,
                    side.form().open_numbers(|x| x, MoveGraph::MOST_IN_DOT)?,
                );
                let title = if value.onside() == value.offside() {
                    name
                } else {
                    format!("{name}, the {word} of {}", game.trim())
                };
                render(MoveGraph { title, labels: position_names(&graph), graph })
            }
            Subject::Nogo { .. } | Subject::Grid { .. } if self.dot => {
                bail!("--dot is for regions, sides and lattices")
            }
            Subject::Nogo { board } => {
                let board = read(board, str::parse)?;
                Ok(draw::board(
                    &board,
                    &settings.location().open()?.nogo(&[board], NogoOptions::default())?,
                ))
            }
            Subject::Grid { positions } => {
                let database = settings.location().open()?;
                let sql = "SELECT name FROM sides LEFT JOIN side_order ON lower = name WHERE positions <= ? GROUP BY id ORDER BY count(*), id";
                let sides = database.rows(sql, [positions], |row| row.get(0))?;
                let sql = "SELECT onside, offside, regions FROM pair_census WHERE positions = ?";
                let counts = database.rows(sql, [positions], |row| {
                    Ok(PairCount {
                        onside: row.get(0)?,
                        offside: row.get(1)?,
                        regions: row.get(2)?,
                    })
                })?;
                Ok(draw::grid(*positions, &sides, &counts))
            }
            Subject::Lattice { day } => {
                let sql = "SELECT name, wins, birthday <= 2 FROM games WHERE birthday <= ? ORDER BY level, id";
                let games = settings
                    .location()
                    .open()?
                    .rows(sql, [day], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
                let lattice = Lattice::new(*day, games);
                Ok(if self.dot { lattice.dot() } else { lattice.svg() })
            }
        }
    }
}
