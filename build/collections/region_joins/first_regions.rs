//! For each side, the four-position regions with it that have the least codes.
//!
//! A code is a path through the diagram, and each step sets bits of its own. So the least codes that
//! pass through a node start with the least that reach it.

use std::collections::BinaryHeap;

use onside_census::sums::Which;

use crate::build::collections::sides::Sides;
use crate::build::file::writer::{Writer, row};
use crate::db::SideId;
use crate::db::index::WideDiagram;

/// How many are kept for each side. The saved query `regions-with-side` states this too.
const KEPT: usize = 50;

/// By [`Which`], and then by the id of the side in the diagram, the least codes in order.
pub(super) struct FirstRegions([Vec<Vec<u32>>; 2]);

impl FirstRegions {
    pub fn compute(diagram: &WideDiagram) -> Self {
        // A region's offside is the negative of the onside of the code with its halves exchanged.
        Self([0, 16].map(|rotation| least_codes(diagram, rotation)))
    }

    pub fn write(&self, writer: &Writer, sides: &Sides) -> rusqlite::Result<()> {
        let mut table = writer.table("first_regions");
        for (which, by_id) in Which::BOTH.into_iter().zip(&self.0) {
            for (index, codes) in by_id.iter().skip(1).enumerate() {
                let id = SideId::from_index(index);
                let side = sides.name(if which == Which::Onside { id } else { sides.negative(id) });
                for code in codes {
                    table.insert(row! { side, reading: which.as_str(), code })?;
                }
            }
        }
        Ok(())
    }
}

/// The least codes that reach each entry of the last step, when they are rotated by so many bits.
fn least_codes(diagram: &WideDiagram, rotation: u32) -> Vec<Vec<u32>> {
    let mut reaching = vec![vec![0]];
    for (step, table) in (0..).zip(&diagram.steps) {
        let mut next: Vec<BinaryHeap<u32>> = Vec::new();
        let (nodes, _) = table.as_chunks::<2>().0.as_chunks::<16>();
        for (codes, entries) in reaching.iter().zip(nodes) {
            for (nibble, &entry) in (0_u32..).zip(entries) {
                let bit =
                    |level: u32| (nibble >> level & 1) << WideDiagram::bit_at(4 * step + level);
                let bits = (0..4).map(bit).sum::<u32>().rotate_left(rotation);
                let target = usize::from(u16::from_le_bytes(entry));
                next.resize_with(next.len().max(target + 1), BinaryHeap::new);
                keep_least(&mut next[target], codes.iter().map(|code| code | bits));
            }
        }
        reaching = next.into_iter().map(BinaryHeap::into_sorted_vec).collect();
    }
    reaching
}

fn keep_least(least: &mut BinaryHeap<u32>, ascending: impl Iterator<Item = u32>) {
    for code in ascending {
        if least.len() == KEPT {
            if least.peek() < Some(&code) {
                return;
            }
            least.pop();
        }
        least.push(code);
    }
}
