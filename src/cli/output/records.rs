//! A paragraph for each row, with a line for each field. It suits rows that have many columns.

use std::io::{self, Write};
use std::{iter, slice};

use super::Cell;
use super::aligned::{AlignedRows, Markup};

pub(super) struct Records {
    markup: Markup,
    is_first: bool,
}

impl Records {
    pub fn new(markup: Markup) -> Self {
        Self { markup, is_first: true }
    }

    pub fn write(&mut self, out: &mut impl Write, fields: Vec<(&str, &Cell)>) -> io::Result<()> {
        self.start_paragraph(out)?;
        if self.markup == Markup::Plain {
            let width = fields.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
            let write = |(name, cell): (&str, &Cell)| {
                let lines =
                    if let Cell::Lines(lines) = cell { lines } else { slice::from_ref(cell) };
                let mut names = iter::once(name).chain(iter::repeat("")).zip(lines);
                names.try_for_each(|(name, line)| writeln!(out, "{name:width$}  {}", line.plain()))
            };
            return fields.into_iter().try_for_each(write);
        }

        let mut table =
            AlignedRows::new(self.markup, vec![Cell::text("field"), Cell::text("value")]);
        for (name, cell) in fields {
            table.push(out, vec![Cell::text(name), cell.clone()])?;
        }
        table.end(out)
    }

    /// Lines that are a picture only in plain text, and so are left out of the rest.
    pub fn picture(
        &mut self,
        out: &mut impl Write,
        lines: impl FnOnce() -> String,
    ) -> io::Result<()> {
        if self.markup == Markup::Plain {
            self.start_paragraph(out)?;
            out.write_all(lines().as_bytes())?;
        }
        Ok(())
    }

    fn start_paragraph(&mut self, out: &mut impl Write) -> io::Result<()> {
        if std::mem::take(&mut self.is_first) { Ok(()) } else { writeln!(out) }
    }
}
