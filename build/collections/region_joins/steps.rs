//! The four-position diagram in eight steps, which SQL can take as eight joins.

use crate::build::file::writer::{Writer, row};
use crate::db::index::WideDiagram;

/// The ways that a node branches: a Left and a Right move at each of two places.
const BRANCHES: usize = 16;

/// Added to a number to make its character, so that none is a control character. One character for
/// each way on takes half the room of digits, and SQLite 3.40 cannot decode bytes.
const OFFSET: usize = 255;

pub(super) fn write(writer: &Writer, diagram: &WideDiagram) -> rusqlite::Result<()> {
    let mut sets = writer.table("move_sets");
    for moves in 0..=u16::MAX {
        sets.insert(row! { moves })?;
    }

    // The nodes of each step are numbered on from those of the step before.
    let (mut table, mut node) = (writer.table("onside_steps"), 1);
    for (step, bytes) in diagram.steps.iter().enumerate() {
        let (nodes, _) = bytes.as_chunks::<2>().0.as_chunks::<BRANCHES>();
        let is_last = step + 1 == diagram.steps.len();
        let first_of_next = if is_last { 0 } else { node + nodes.len() };
        for entries in nodes {
            let target = |branch| {
                let entry = u16::from_le_bytes(entries[interleaved(branch)]);
                character(first_of_next + usize::from(entry))
            };
            let next: String = (0..BRANCHES).map(target).collect();
            table.insert(row! { node: node as u32, next })?;
            node += 1;
        }
    }
    Ok(())
}

/// From Left's two bits below Right's to the diagram's order, in which the players alternate.
fn interleaved(branch: usize) -> usize {
    let bit = |place: usize| branch >> place & 1;
    bit(0) | bit(2) << 1 | bit(1) << 2 | bit(3) << 3
}

fn character(number: usize) -> char {
    char::from_u32((number + OFFSET) as u32).expect("the nodes end before the surrogates begin")
}
