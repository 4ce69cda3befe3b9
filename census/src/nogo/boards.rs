//! Every legal board of each small size.

use onside_core::Limit;
use rayon::prelude::*;

use super::classes::{Size, is_symmetric};
use super::values::ValueGraph;

/// Each height, with its widths.
const SIZES: [(usize, std::ops::RangeInclusive<usize>); 3] = [(1, 1..=12), (2, 2..=6), (3, 3..=4)];

/// The boards, in classes and one by one.
pub struct Boards {
    /// The classes of each size.
    pub sizes: Vec<Size>,
    /// Their values. The place of a size is its place as a source.
    pub values: ValueGraph,
    /// For each board its text, the number of its class from 1, and whether its stones mirror left to
    /// right, in the order of the texts.
    pub members: Vec<(Text, u32, bool)>,
}

/// A board's text, padded with zeros.
pub type Text = [u8; 16];

impl Boards {
    /// Evaluates every board, without splitting any.
    pub fn compute() -> Result<Self, Limit> {
        let shapes: Vec<(usize, usize)> = SIZES
            .into_iter()
            .flat_map(|(height, widths)| widths.map(move |width| (height, width)))
            .collect();
        let sizes = shapes
            .into_par_iter()
            .with_max_len(1)
            .map(|(height, width)| Size::compute(height, width));
        let sizes: Vec<Size> = sizes.collect::<Result<_, _>>()?;
        let values =
            ValueGraph::gather(sizes.iter().map(|size| {
                (&size.arena, size.classes.iter().map(|class| class.value).collect())
            }))?;

        let (mut members, mut written) = (Vec::new(), String::new());
        for (id, (size, class)) in (1..)
            .zip(sizes.iter().flat_map(|size| size.classes.iter().map(move |class| (size, class))))
        {
            members.extend(size.members(class).map(|board| {
                written.clear();
                board.write(&mut written);
                let mut text = Text::default();
                text[..written.len()].copy_from_slice(written.as_bytes());
                (text, id, is_symmetric(board))
            }));
        }
        members.par_sort_unstable_by_key(|&(text, ..)| u128::from_be_bytes(text));
        Ok(Self { sizes, values, members })
    }
}
