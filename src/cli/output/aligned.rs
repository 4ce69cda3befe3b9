//! Aligned columns, as plain text, LaTeX or Markdown. The first rows are held back to measure them.

use std::io::{self, Write};

use super::Cell;
use super::{latex, markdown};

/// The rows that decide how a table is laid out.
const ROWS_MEASURED: usize = 1000;
/// Fewer rows decide it if they have more text than this.
const BYTES_MEASURED: usize = 16 << 20;
/// A wider cell does not widen its column.
const WIDEST_COLUMN: usize = 60;

/// As many rows as may be held back, to learn from them what the columns are like.
#[derive(Default)]
pub(crate) struct FirstRows {
    rows: Vec<Vec<Cell>>,
    bytes: usize,
}

impl FirstRows {
    pub fn has_room(&self) -> bool {
        self.rows.len() < ROWS_MEASURED && self.bytes < BYTES_MEASURED
    }

    pub fn push(&mut self, row: Vec<Cell>) {
        self.bytes += row.iter().map(Cell::size).sum::<usize>();
        self.rows.push(row);
    }

    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    pub fn take(&mut self) -> Vec<Vec<Cell>> {
        std::mem::take(self).rows
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Markup {
    Plain,
    Latex,
    Markdown,
}

impl Markup {
    fn text(self, cell: &Cell) -> String {
        match self {
            Self::Plain => cell.plain(),
            Self::Latex => cell.marked_up(&latex::text),
            Self::Markdown => cell.marked_up(&markdown::text),
        }
    }

    fn line(self, texts: impl Iterator<Item = String>, columns: &[Column]) -> String {
        let pad = |(text, &Column { width, .. }): (String, &Column)| format!("{text:width$}");
        let padded: Vec<String> = texts.zip(columns).map(pad).collect();
        match self {
            Self::Plain => padded.join("  ").trim_end().to_owned(),
            Self::Latex => format!("{} \\\\", padded.join(" & ")),
            Self::Markdown => format!("| {} |", padded.join(" | ")),
        }
    }

    /// The line under the headings.
    fn rule(self, columns: &[Column]) -> String {
        match self {
            Self::Plain => {
                self.line(columns.iter().map(|column| "-".repeat(column.width)), columns)
            }
            Self::Latex => latex::RULE.to_owned(),
            Self::Markdown => self.line(columns.iter().map(markdown::rule), columns),
        }
    }
}

/// How a typeset column is aligned.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alignment {
    Left,
    /// For a column that is headed by a game, as in an addition table.
    Centre,
    /// For numbers.
    Right,
    /// For sentences that are too long for one line.
    Paragraph,
}

pub(super) struct Column {
    /// In characters of the output.
    pub width: usize,
    pub alignment: Alignment,
}

impl Column {
    fn measure(markup: Markup, heading: &Cell, cells: &[&Cell]) -> Self {
        let width = |cell: &Cell| markup.text(cell).chars().count().min(WIDEST_COLUMN);
        let is_sentence = |cell: &Cell| {
            let text = cell.plain();
            !matches!(cell, Cell::Maths(_)) && text.len() > WIDEST_COLUMN && text.contains(' ')
        };
        let alignment = if heading.as_maths().is_some() {
            Alignment::Centre
        } else if !cells.is_empty() && cells.iter().all(|cell| cell.is_number()) {
            Alignment::Right
        } else if cells.iter().copied().any(is_sentence) {
            Alignment::Paragraph
        } else {
            Alignment::Left
        };
        let narrowest = if markup == Markup::Markdown { markdown::NARROWEST_COLUMN } else { 0 };
        let widths = cells.iter().copied().chain([heading]).map(width);
        Self { width: widths.fold(narrowest, usize::max), alignment }
    }
}

pub(super) struct AlignedRows {
    markup: Markup,
    headings: Vec<Cell>,
    held: FirstRows,
    /// `None` until the headings have been written.
    columns: Option<Vec<Column>>,
}

impl AlignedRows {
    pub fn new(markup: Markup, headings: Vec<Cell>) -> Self {
        Self { markup, headings, held: FirstRows::default(), columns: None }
    }

    pub fn push(&mut self, out: &mut impl Write, row: Vec<Cell>) -> io::Result<()> {
        self.held.push(row);
        if self.columns.is_none() && self.held.has_room() { Ok(()) } else { self.release(out) }
    }

    pub fn end(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.release(out)?;
        if self.markup == Markup::Latex {
            writeln!(out, "{}", latex::CLOSING)?;
        }
        Ok(())
    }

    fn release(&mut self, out: &mut impl Write) -> io::Result<()> {
        let (markup, rows) = (self.markup, self.held.take());
        let line = |row: &[Cell], columns: &[Column]| {
            markup.line(row.iter().map(|cell| markup.text(cell)), columns)
        };
        let columns = match &self.columns {
            Some(columns) => columns,
            None => {
                let columns = self.measure(&rows);
                if markup == Markup::Latex {
                    writeln!(out, "{}", latex::opening(&columns))?;
                }
                writeln!(out, "{}\n{}", line(&self.headings, &columns), markup.rule(&columns))?;
                self.columns.insert(columns)
            }
        };
        rows.iter().try_for_each(|row| writeln!(out, "{}", line(row, columns)))
    }

    fn measure(&self, rows: &[Vec<Cell>]) -> Vec<Column> {
        let measure = |(index, heading): (usize, &Cell)| {
            let cells = rows.iter().map(|row| &row[index]).filter(|cell| !cell.is_null());
            Column::measure(self.markup, heading, &cells.collect::<Vec<_>>())
        };
        self.headings.iter().enumerate().map(measure).collect()
    }
}
