//! The packed index: from a region to its sides without SQL. Each part loads when first needed.
//!
//! A lookup gives `None` if the part contradicts itself, so damaged data cannot cause a panic.

use std::fmt;
use std::num::NonZeroU16;

use onside_core::unstable::{Catalogue, MOST_POSITIONS, moves_of_region, small_code};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_bytes::ByteBuf;

use crate::Region;

/// A side's row in a database: `sides.id`. It is the same in every build.
///
/// Only sides of up to five positions have one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct SideId(pub(crate) u16);

impl<'de> Deserialize<'de> for SideId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        NonZeroU16::deserialize(deserializer).map(|id| Self(id.get()))
    }
}

const _: () = assert!(MOST_POSITIONS <= 5, "six positions have more sides than 16 bits can number");

impl SideId {
    /// The id as SQL has it, from 1.
    #[inline]
    pub fn get(self) -> u32 {
        self.0.into()
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self(u16::try_from(index + 1).expect("the sides to five positions are few enough"))
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }
}

impl fmt::Display for SideId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One row of `packed_index`.
pub(crate) trait IndexPart: Serialize + DeserializeOwned + PartialEq {
    const NAME: &'static str;
}

/// The sides of every region of up to three positions.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SmallRegions {
    /// For each size and code, a byte for the onside's id and one for the offside's.
    pub by_size: [ByteBuf; 3],
}

impl IndexPart for SmallRegions {
    const NAME: &'static str = "regions";
}

impl SmallRegions {
    #[inline]
    pub fn sides(&self, region: Region) -> Option<(SideId, SideId)> {
        let (pairs, _) = self.by_size.get(region.positions() - 1)?.as_chunks();
        let [onside, offside] = *pairs.get(small_code(region) as usize)?;
        Some((SideId(onside.into()), SideId(offside.into())))
    }
}

/// The four-position diagram, with four tests to a node: a lookup is always eight steps.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WideDiagram {
    /// The nodes of each step, 16 little-endian `u16`s each. An entry is a node of the next step,
    /// or after the last a side's id.
    pub steps: [ByteBuf; 8],
    /// The negative of each side, by id.
    pub negatives: Vec<SideId>,
}

impl IndexPart for WideDiagram {
    const NAME: &'static str = "diagram";
}

impl WideDiagram {
    /// The bit of a code that the diagram tests at each level: each Left move, then its Right twin.
    #[cfg(feature = "build")]
    pub fn bit_at(level: u32) -> u32 {
        level / 2 + 16 * (level % 2)
    }

    /// The bits of a code in the order in which the diagram tests them.
    #[inline]
    fn interleaved(code: u32) -> u32 {
        let swaps = [(0x0000_ff00, 8), (0x00f0_00f0, 4), (0x0c0c_0c0c, 2), (0x2222_2222, 1)];
        swaps.into_iter().fold(code, |bits, (mask, shift)| {
            let differing = (bits ^ bits >> shift) & mask;
            bits ^ differing ^ differing << shift
        })
    }

    #[inline]
    pub fn sides(&self, region: Region) -> Option<(SideId, SideId)> {
        let code = small_code(region) as u32;
        let paths = [code, code.rotate_left(16)].map(Self::interleaved);
        let mut nodes = [0_u16; 2];
        for (step, table) in self.steps.iter().enumerate() {
            for (node, path) in nodes.iter_mut().zip(paths) {
                let entry = 16 * usize::from(*node) + (path >> (4 * step)) as usize % 16;
                *node = u16::from_le_bytes(*table.as_chunks().0.get(entry)?);
            }
        }
        Some((SideId(nodes[0]), *self.negatives.get(SideId(nodes[1]).index())?))
    }
}

/// The name, canonical form and negative of each side, by id.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SideList(pub Vec<(String, Region, SideId)>);

impl IndexPart for SideList {
    const NAME: &'static str = "catalogue";
}

/// The sides, ready to be matched with regions of up to five positions.
#[derive(Debug)]
pub(crate) struct Matcher(Catalogue<5, (SideId, SideId)>);

impl Matcher {
    /// From each side's canonical form and negative, by id.
    pub fn new(sides: impl Iterator<Item = (Region, SideId)>) -> Self {
        let mut catalogue = Catalogue::default();
        for (index, (form, negative)) in
            sides.enumerate().filter(|(_, (form, _))| form.positions() <= 5)
        {
            catalogue.insert(moves_of_region::<5>(form), (SideId::from_index(index), negative));
        }
        Self(catalogue)
    }

    /// The onside of a region of up to five positions, if it is known.
    pub fn onside(&self, region: Region) -> Option<SideId> {
        Some(self.0.find(moves_of_region::<5>(region))?.0)
    }

    /// Both sides of a region of up to five positions, if both are known.
    pub fn sides(&self, region: Region) -> Option<(SideId, SideId)> {
        Some((self.onside(region)?, self.0.find(moves_of_region::<5>(region.negative()))?.1))
    }
}
