//! Answering each argument, where `-` stands for the lines of standard input.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytes;
use onside::{Error, Limit};

use super::cells::{NotTwo, TwoColumns, cell_of, has_two_columns, is_blank, is_empty_row};
use super::output::Output;
use super::report::{self, BadText, OverBudget, Reported};

/// The most bytes of a line that are kept, which is the most that a game's text may have.
const MAX_TEXT: usize = 4 << 20;

/// What the lines of a batch are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Items {
    Games,
    /// In these a tab after every point is only spacing.
    Boards,
    /// Two games, which [`two_games`](super::cells::two_games) finds.
    Pairs,
}

/// Calls `answer` on each item. One that is at fault is reported, and the rest are still answered.
pub(super) fn answer_each(
    arguments: &[String],
    items: Items,
    output: &mut Output,
    answer: impl FnMut(&str, &mut Output) -> Result<()>,
) -> Result<()> {
    let mut failed = false;
    match answer_all(arguments, items, output, answer, &mut failed) {
        Err(error) if !report::is_closed_pipe(&error) => Err(error),
        _ if failed => Err(Reported.into()),
        ending => ending,
    }
}

fn answer_all(
    arguments: &[String],
    items: Items,
    output: &mut Output,
    mut answer: impl FnMut(&str, &mut Output) -> Result<()>,
    failed: &mut bool,
) -> Result<()> {
    let mut attempt = |item: Result<&str>, output: &mut Output| match item
        .and_then(|item| answer(item, output))
    {
        Err(error) if is_about_the_item(&error) => {
            *failed = true;
            Ok(Some(error))
        }
        other => other.map(|()| None),
    };
    for argument in arguments {
        if argument != "-" {
            if let Some(error) = attempt(Ok(argument), output)? {
                output.flush()?;
                report::print(&error);
            }
            continue;
        }
        let mut input =
            BufReader::with_capacity(1 << 16, DecodeReaderBytes::new(io::stdin().lock()));
        let mut bytes = Vec::new();
        while let Some(is_whole) = read_line(&mut input, &mut bytes)? {
            let line = String::from_utf8_lossy(&bytes);
            let line =
                if items == Items::Pairs { line.trim_matches(is_blank) } else { cell_of(&line) };
            let item = if !is_whole {
                Err(Limit::Length(MAX_TEXT).into())
            } else if items == Items::Games && has_two_columns(line) {
                Err(TwoColumns.into())
            } else {
                Ok(line)
            };
            if !(is_whole && is_empty_row(line))
                && let Some(error) = attempt(item, output)?
            {
                output.error_row(
                    &if is_whole { line.to_owned() } else { format!("{line:.40}…") },
                    &report::message(&error),
                )?;
            }
            // A program that waits for each answer before it asks again must get it.
            if input.buffer().is_empty() {
                output.flush()?;
            }
        }
    }
    output.flush()
}

fn is_about_the_item(error: &anyhow::Error) -> bool {
    error.is::<BadText>()
        || error.is::<TwoColumns>()
        || error.is::<NotTwo>()
        || error.is::<Limit>()
        || error.is::<OverBudget>()
        || matches!(error.downcast_ref(), Some(Error::Limit(_)))
}

/// Reads up to the next CR or LF. Gives `None` at the end, and otherwise whether the line was short
/// enough to keep whole.
fn read_line(input: &mut BufReader<impl Read>, line: &mut Vec<u8>) -> io::Result<Option<bool>> {
    line.clear();
    loop {
        let buffer = input.fill_buf()?;
        let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
        let (taken, is_last) = (end.unwrap_or(buffer.len()), buffer.is_empty());
        if line.len() <= MAX_TEXT {
            line.extend(&buffer[..taken]);
        }
        input.consume(end.map_or(taken, |end| end + 1));
        if end.is_some() || is_last {
            return Ok((end.is_some() || !line.is_empty()).then_some(line.len() <= MAX_TEXT));
        }
    }
}
