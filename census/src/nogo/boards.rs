//! Every legal board of each small size.

use rayon::prelude::*;

use super::classes::{Size, is_symmetric, transposes, wall};
use super::coupling::Coupled;
use super::values::ValueGraph;
use crate::Limit;
use crate::build::writer::{Writer, row};

/// Each height, with its widths.
const SIZES: [(usize, std::ops::RangeInclusive<usize>); 3] = [(1, 1..=12), (2, 2..=6), (3, 3..=4)];

pub(super) struct Boards {
    sizes: Vec<Size>,
    values: ValueGraph,
    /// Text, class and symmetry, sorted, since SQLite fills a table fastest in order.
    members: Vec<(Text, u32, bool)>,
}

/// A board's text, padded with zeros.
type Text = [u8; 16];

impl Boards {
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

    pub fn write(&self, writer: &Writer) -> rusqlite::Result<()> {
        self.values.write(writer)?;
        self.write_classes(writer)?;
        self.write_couplings(writer)?;
        let mut table = writer.table("nogo_class_members");
        for (text, class, symmetric) in &self.members {
            let board = str::from_utf8(text).unwrap_or_default().trim_end_matches('\0');
            table.insert(row! { board, class, symmetric })?;
        }
        Ok(())
    }

    fn write_classes(&self, writer: &Writer) -> rusqlite::Result<()> {
        let mut table = writer.table("nogo_classes");
        let classes =
            self.sizes.iter().enumerate().flat_map(|(source, size)| {
                size.classes.iter().map(move |class| (source, size, class))
            });
        for (id, (source, size, class)) in (1_u32..).zip(classes) {
            let board = class.board;
            let (boards, symmetric_boards) =
                size.members(class).fold((0, 0), |(all, symmetric), member| {
                    (all + 1, symmetric + u32::from(is_symmetric(member)))
                });
            let (wall_thickness, wall_length) = wall(board).unzip();
            let text = board.to_string();
            table.insert(row! {
                id,
                board: text,
                height: board.grid.height as u32,
                width: board.grid.width as u32,
                boards,
                symmetric_boards,
                stones: (board.stones.left | board.stones.right).count_ones(),
                value_id: self.values.id(source, class.value),
                regions: board.regions().count() as u32,
                smallest_region: board.regions().map(u64::count_ones).min(),
                criterion: board.coupling_groups().next().is_none(),
                adds: class.adds,
                box_adds: class.box_adds,
                wall_thickness,
                wall_length,
                turned: text.chars().rev().collect::<String>(),
                transposes: transposes(board),
            })?;
        }
        Ok(())
    }

    fn write_couplings(&self, writer: &Writer) -> rusqlite::Result<()> {
        let mut table = writer.table("nogo_couplings");
        for (id, class) in (1_u32..).zip(self.sizes.iter().flat_map(|size| &size.classes)) {
            let Some(Coupled { regions: [smaller, larger], error }) = class.coupling else {
                continue;
            };
            table.insert(row! {
                class: id,
                smaller_points: smaller.points,
                smaller_liberties: smaller.liberties,
                larger_points: larger.points,
                larger_liberties: larger.liberties,
                error_temperature: error.temperature.to_f64(),
                error_is_infinitesimal: error.is_infinitesimal,
            })?;
        }
        Ok(())
    }
}
