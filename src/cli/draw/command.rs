//! The arguments of `onside draw`, and where its picture goes.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use onside::build::save;
use onside::{Database, Error};

use super::{Figure, MoveGraph, Names, Poset, heat, subjects};
use crate::cli::arguments::{game_term, join_sums};
use crate::cli::nogo::NO_STORED_BOARDS;
use crate::cli::{Komaster, Notation, Settings};

/// Draw a picture, as SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  onside draw game 'a={b|}; b={|a}' -o tis.svg
  onside draw side 'upon*' --dot
  onside draw hasse 2 --bare | rsvg-convert --format pdf --output sides.pdf")]
pub(crate) struct Draw {
    #[command(subcommand)]
    subject: Subject,
    /// The file to write [default: standard output]
    #[arg(long, short, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write a graph or a Hasse diagram in Graphviz's DOT instead
    #[arg(long, global = true)]
    dot: bool,
    /// Leave out the title, the legend and the background
    #[arg(long, global = true)]
    bare: bool,
    /// How to print values
    #[arg(long, global = true, value_enum, default_value = "unicode", ignore_case = true)]
    notation: Notation,
}

#[derive(clap::Subcommand)]
pub(crate) enum Subject {
    /// The moves of a game, as it is written; or a board, with its winning moves
    #[command(
        visible_alias = "region",
        alias = "graph",
        after_help = "Examples:\n  onside draw region R2.66 -o tis.svg\n  onside draw game '{2|{1|0},pass}' -o game.svg\n  onside draw game 'amazons(x../..o)' -o board.svg"
    )]
    Game {
        /// A board, a region's label, a name, a brace form, equations or a sum
        game: String,
    },
    /// The canonical form of a game's onside
    #[command(after_help = "Example:\n  onside draw side 'upon*' -o upon-star.svg")]
    Side {
        /// A game, in any notation
        game: String,
        /// Draw the offside instead
        #[arg(long)]
        offside: bool,
    },
    /// The order of the sides up to a size, or of the games listed
    #[command(
        after_help = "Examples:\n  onside draw hasse 2 -o sides.svg\n  onside draw hasse 0 '*' '^' upon over tis -o games.svg"
    )]
    Hasse {
        /// One number, for the sides of up to that many positions (1 to 4); or two or more games
        #[arg(required = true, value_name = "POSITIONS|GAME")]
        games: Vec<String>,
    },
    /// The lattice of the values born by day two or three
    #[command(after_help = "Example:\n  onside draw lattice 2 -o lattice.svg")]
    Lattice {
        #[arg(value_parser = clap::value_parser!(u8).range(2..=3))]
        day: u8,
    },
    /// The thermograph of a short game, of one close to it, or of a game with kos
    #[command(
        after_help = "Examples:\n  onside draw thermograph '{{5|2}|-1}' -o heat.svg\n  onside draw thermograph 'a={b|0}; b={1|a}' -o ko.svg"
    )]
    Thermograph {
        /// A game, in any notation
        game: String,
        /// Who may retake a ko at once [default: each choice that gives another thermograph]
        #[arg(long, value_enum, ignore_case = true)]
        komaster: Option<Komaster>,
    },
    /// How many regions of one size have each onside and offside
    #[command(after_help = "Example:\n  onside draw grid 2 -o grid.svg")]
    Grid {
        #[arg(value_parser = clap::value_parser!(u8).range(1..=4))]
        positions: u8,
    },
    /// A NoGo board, its regions and the groups that couple them
    #[command(after_help = "Example:\n  onside draw nogo .b../.r.. -o board.svg")]
    Nogo { board: String },
}

/// How a database starts, plain or packed.
const DATABASE_STARTS: [&[u8]; 2] = [b"SQLite format 3\0", b"\x28\xb5\x2f\xfd"];

/// Whether a file is anyone's database. SQLite could not tell us while another client has it locked,
/// and the command holds no lock of its own that opening the file would drop.
fn is_database(path: &Path) -> Result<bool> {
    let mut head = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(16).read_to_end(&mut head));
        read.map_err(|cause| anyhow!("cannot tell what {} holds: {cause}", path.display()))?;
    }
    Ok(DATABASE_STARTS.iter().any(|start| head.starts_with(start)))
}

impl Draw {
    pub fn new(subject: Subject, bare: bool, notation: Notation) -> Self {
        Self { subject, output: None, dot: false, bare, notation }
    }

    pub fn run(self, settings: &Settings) -> Result<()> {
        let picture = self.picture(|subject| match subject {
            Subject::Nogo { .. } => settings.location().open_or_do_without(NO_STORED_BOARDS),
            _ => settings.location().open(),
        })?;
        match &self.output {
            Some(path) if is_database(path)? => {
                bail!("will not write a picture over the database {}", path.display())
            }
            Some(path) => save(path, picture.as_bytes())?,
            None => std::io::stdout().write_all(picture.as_bytes())?,
        }
        Ok(())
    }

    /// `open` is called only for a subject that has a use for the database.
    pub fn picture(&self, open: impl Fn(&Subject) -> Result<Database, Error>) -> Result<String> {
        let (names, database) = (Names(self.notation.style()), || open(&self.subject));
        Ok(match &self.subject {
            Subject::Game { game } => {
                match (!self.dot).then(|| subjects::boards(game, names)).flatten() {
                    Some(boards) => self.svg(&boards),
                    None => self.graph(&subjects::game(game, self.dot, names)?),
                }
            }
            Subject::Side { game, offside } => {
                self.graph(&subjects::side(game, *offside, self.dot, names)?)
            }
            Subject::Hasse { games } => self.order(&match &join_sums(games, game_term)[..] {
                [only] => match only.parse() {
                    Ok(positions @ 1..=4) => subjects::sides(&database()?, positions, names)?,
                    _ => bail!("give a number of positions from 1 to 4, or two or more games"),
                },
                games => subjects::listed(games, names)?,
            }),
            Subject::Lattice { day } => self.order(&subjects::lattice(&database()?, *day, names)?),
            _ if self.dot => bail!("--dot is for games, sides, Hasse diagrams and lattices"),
            Subject::Thermograph { game, komaster } => {
                self.svg(&heat::thermograph(game, komaster.map(Komaster::player), names)?)
            }
            Subject::Grid { positions } => {
                self.svg(&subjects::grid(&database()?, *positions, names)?)
            }
            Subject::Nogo { board } => {
                let board = crate::cli::report::read(board)?;
                let report = database()?.nogo(&[board], Default::default())?;
                self.svg(&super::nogo(&board, &report, names))
            }
        })
    }

    fn graph(&self, graph: &MoveGraph) -> String {
        if self.dot { graph.dot(self.bare) } else { self.svg(&graph.figure()) }
    }

    fn order(&self, order: &Poset) -> String {
        if self.dot { order.dot(self.bare) } else { self.svg(&order.figure()) }
    }

    fn svg(&self, figure: &Figure) -> String {
        if self.bare { figure.bare_svg() } else { figure.svg() }
    }
}
