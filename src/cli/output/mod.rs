//! Rows of cells, as a table, JSON lines, CSV, LaTeX or Markdown. All of them stream.

mod aligned;
mod cell;
mod games;
mod latex;
mod markdown;
mod printer;
mod records;
mod spreadsheet;
pub(super) mod terminal;

use std::cell::OnceCell;
use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::Result;

pub(super) use self::aligned::FirstRows;
use self::aligned::{AlignedRows, Markup};
pub(super) use self::cell::Cell;
pub(super) use self::games::GameColumns;
pub(super) use self::printer::Printer;
use self::records::Records;
pub(super) use self::terminal::{exact_unless_shown, printable, printable_lines};

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    #[default]
    Table,
    Json,
    Csv,
    Latex,
    Markdown,
}

impl Format {
    fn markup(self) -> Markup {
        match self {
            Self::Latex => Markup::Latex,
            Self::Markdown => Markup::Markdown,
            Self::Table | Self::Json | Self::Csv => Markup::Plain,
        }
    }
}

/// The column in which programs are told why other fields are empty. People are told in those fields.
pub(super) const MISSING: &str = "missing";
/// The column that says why a line of a batch has no answer.
pub(super) const ERROR: &str = "error";

const HAS_COLUMN: &str = "each field has a column";

/// A cell, with the name of its column.
pub(super) type Field = (&'static str, Cell);

/// The cells that end a row, of which JSON leaves out the nulls. Many rows can share a tail, and
/// its JSON is then made once.
#[derive(Default)]
pub(super) struct Tail {
    /// One for every column. Those of the first columns are not used.
    cells: Vec<Cell>,
    has_missing: bool,
    json: OnceCell<Vec<u8>>,
}

enum Sink<W: Write> {
    /// With `"name":` for each column.
    Json(W, Vec<Vec<u8>>),
    Csv {
        writer: Box<csv::Writer<W>>,
        spreadsheet_safe: bool,
    },
    Records(W, Records),
    Aligned(W, AlignedRows),
}

pub(super) struct Output<W: Write = BufWriter<StdoutLock<'static>>> {
    columns: Vec<String>,
    sink: Sink<W>,
}

impl Output {
    /// `as_records` gives each row a paragraph of its own, in the formats that are for people.
    pub fn new(
        format: Format,
        spreadsheet_safe: bool,
        as_records: bool,
        headings: Vec<Cell>,
    ) -> Result<Self> {
        let columns: Vec<String> = headings.iter().map(Cell::to_string).collect();
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let sink = match format {
            Format::Json => Sink::Json(out, json_keys(&columns)?),
            Format::Csv => {
                let writer =
                    csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
                Sink::Csv { writer: Box::new(writer), spreadsheet_safe }
            }
            _ if as_records => Sink::Records(out, Records::new(format.markup())),
            _ => Sink::Aligned(out, AlignedRows::new(format.markup(), headings.clone())),
        };
        let mut output = Self { columns, sink };
        if format == Format::Csv {
            output.row(&headings)?;
        }
        Ok(output)
    }
}

impl<W: Write> Output<W> {
    /// Lines of JSON, somewhere other than on standard output.
    pub fn json(out: W, columns: Vec<String>) -> Result<Self> {
        Ok(Self { sink: Sink::Json(out, json_keys(&columns)?), columns })
    }

    /// A row with a cell for each column, in order, as SQL gives it.
    pub fn row(&mut self, cells: &[Cell]) -> Result<()> {
        self.write(cells, &Tail::default(), &[])
    }

    /// A row of named fields, in any order. The other columns are null.
    pub fn fields(&mut self, fields: impl IntoIterator<Item = Field>) -> Result<()> {
        let width =
            self.columns.iter().take_while(|&name| name != MISSING && name != ERROR).count();
        let mut cells = vec![Cell::Null; width];
        self.place(&mut cells, fields);
        self.row(&cells)
    }

    /// Makes some named fields ready to end any number of rows.
    pub fn tail(&self, fields: Vec<(String, Cell)>) -> Tail {
        let mut cells = vec![Cell::Null; self.columns.len()];
        self.place(&mut cells, fields);
        Tail { has_missing: cells.iter().any(Cell::is_missing), cells, json: OnceCell::new() }
    }

    /// A row that has the fields of its first `N` columns from `head`, and the rest from `tail`. It may have
    /// some fields of its `own` that the tail leaves null. None of those may be missing.
    pub fn fields_with_tail<const N: usize>(
        &mut self,
        head: [Field; N],
        tail: &Tail,
        own: Vec<Field>,
    ) -> Result<()> {
        let mut cells = [const { Cell::Null }; N];
        self.place(&mut cells, head);
        // A row's own fields are among its last.
        let last_column =
            |name| self.columns.iter().rposition(|column| column == name).expect(HAS_COLUMN);
        let own: Vec<_> = own.into_iter().map(|(name, cell)| (last_column(name), cell)).collect();
        self.write(&cells, tail, &own)
    }

    /// Puts each field in the place of its column.
    fn place(&self, cells: &mut [Cell], fields: impl IntoIterator<Item = (impl AsRef<str>, Cell)>) {
        for (name, cell) in fields {
            let place = self.columns.iter().position(|column| column == name.as_ref());
            cells[place.expect(HAS_COLUMN)] = cell;
        }
    }

    /// Columns beyond the cells given are empty, and JSON leaves them out.
    fn write(&mut self, head: &[Cell], tail: &Tail, own: &[(usize, Cell)]) -> Result<()> {
        let rest = tail.cells.get(head.len()..).unwrap_or_default();
        let given = head.iter().chain(rest);
        let has_missing = tail.has_missing || head.iter().any(Cell::is_missing);
        let reasons = has_missing.then(|| reasons(&self.columns, given.clone()));
        let cells = (0..self.columns.len()).zip(given.chain(std::iter::repeat(&Cell::Null)));
        let own_cell = |column| own.iter().find(|(own, _)| *own == column).map(|(_, cell)| cell);
        let cells = cells.map(|(column, cell)| own_cell(column).unwrap_or(cell));
        match &mut self.sink {
            Sink::Json(out, keys) => {
                write_json(out, keys.iter().zip(head))?;
                if tail.json.get().is_none() && !rest.is_empty() {
                    let mut json = Vec::new();
                    let fields = keys[head.len()..].iter().zip(rest);
                    let is_found = |cell: &Cell| !matches!(cell, Cell::Null | Cell::Missing(_));
                    write_json(&mut json, fields.filter(|(_, cell)| is_found(cell)))?;
                    tail.json.get_or_init(|| json);
                }
                out.write_all(tail.json.get().map_or(&[], Vec::as_slice))?;
                write_json(out, own.iter().map(|(column, cell)| (&keys[*column], cell)))?;
                if let Some(reasons) = reasons {
                    write!(out, ",\"{MISSING}\":{reasons}")?;
                }
                out.write_all(b"}\n")?;
            }
            Sink::Csv { writer, spreadsheet_safe } => {
                for (column, cell) in self.columns.iter().zip(cells) {
                    let cell = reasons.as_ref().filter(|_| column == MISSING).unwrap_or(cell);
                    let text = exact_unless_shown(spreadsheet::text(cell, *spreadsheet_safe));
                    writer.write_field(text.as_bytes())?;
                }
                writer.write_record(None::<&[u8]>)?;
            }
            Sink::Records(out, records) => {
                let fields = self.columns.iter().map(String::as_str).zip(cells);
                records.write(out, fields.filter(|(_, cell)| !cell.is_null()).collect())?;
            }
            Sink::Aligned(out, table) => table.push(out, cells.cloned().collect())?,
        }
        Ok(())
    }

    /// The row for a line of a batch that has no answer.
    pub fn error_row(&mut self, input: &str, error: &str) -> Result<()> {
        if let Sink::Json(out, _) = &mut self.sink {
            terminal::write_json(out, &serde_json::json!({ "input": input, "error": error }))?;
            return Ok(writeln!(out)?);
        }
        let mut cells = vec![Cell::Null; self.columns.len()];
        self.place(&mut cells, [("input", input.into()), (ERROR, error.into())]);
        self.row(&cells)
    }

    /// Lines that go before the next record in a table, and nowhere in other formats.
    pub fn picture(&mut self, lines: impl FnOnce() -> String) -> Result<()> {
        if let Sink::Records(out, records) = &mut self.sink {
            records.picture(out, lines)?;
        }
        Ok(())
    }

    /// Writes out all that is held back. That ends a table, but more records may follow.
    pub fn flush(&mut self) -> Result<()> {
        Ok(match &mut self.sink {
            Sink::Json(out, _) | Sink::Records(out, _) => out.flush(),
            Sink::Csv { writer, .. } => writer.flush(),
            Sink::Aligned(out, table) => table.end(out).and_then(|()| out.flush()),
        }?)
    }
}

/// Why each of a row's missing fields is missing.
fn reasons<'a>(columns: &[String], cells: impl Iterator<Item = &'a Cell>) -> Cell {
    let reason = |(column, cell): (&String, &Cell)| match cell {
        Cell::Missing(reason) => Some((column.clone(), Cell::text(reason))),
        _ => None,
    };
    Cell::Fields(columns.iter().zip(cells).filter_map(reason).collect())
}

/// What goes before each value. A repeated column name gets a number, as in SQLite's subqueries.
fn json_keys(columns: &[String]) -> io::Result<Vec<Vec<u8>>> {
    let mut used = rustc_hash::FxHashSet::default();
    let key = |(index, column): (usize, &String)| {
        let mut names =
            std::iter::once(column.clone()).chain((1..).map(|repeat| format!("{column}:{repeat}")));
        let name = names.find(|name| used.insert(name.clone()));
        let mut key = vec![if index == 0 { b'{' } else { b',' }];
        terminal::write_json(&mut key, &name)?;
        key.push(b':');
        Ok(key)
    };
    columns.iter().enumerate().map(key).collect()
}

fn write_json<'a>(
    out: &mut impl Write,
    fields: impl Iterator<Item = (&'a Vec<u8>, &'a Cell)>,
) -> io::Result<()> {
    for (key, cell) in fields {
        out.write_all(key)?;
        terminal::write_json(out, cell)?;
    }
    Ok(())
}
