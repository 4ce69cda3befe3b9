//! The onside of every four-position code, as a reduced ordered decision diagram.

use onside_census::cubes::diagram::{self, LEVELS, Node, NodeId};
use rusqlite::{Connection, Row};
use rustc_hash::FxHashMap;
use serde_bytes::ByteBuf;

use super::sides::Sides;
use super::{Built, Collection, Computed, Shared, Source};
use crate::build::BuildError;
use crate::build::file::writer::{Writer, row};
use crate::db::SideId;
use crate::db::index::WideDiagram;

pub(super) const ONSIDE_DIAGRAM: Collection = Collection {
    name: "onside_diagram",
    definition: "The onside of each four-position code, as a decision diagram: onside_diagram.",
    checked: "Each build checks its shape, and follows it for the samples. The tests compare it with direct evaluation on a million codes.",
    objects: "onside_diagram",
    built: Built::UnlessSmall,
    source: Source::Computed(compute),
    ..Collection::USUAL
};

fn compute<'a>(shared: &'a Shared<'_>) -> Result<Computed<'a>, BuildError> {
    let (diagram, sides) = (shared.diagram()?, shared.sides()?);
    Ok(Box::new(move |writer| Ok(diagram.write(writer, sides)?)))
}

/// The nodes, breadth first from the root. A leaf has the id of a side.
pub(crate) struct Diagram(Vec<Node>);

impl Diagram {
    pub fn compute(sides: &Sides) -> Self {
        Self(diagram::nodes(WideDiagram::bit_at, &|region| sides.onside(region).0))
    }

    fn write(&self, writer: &Writer, sides: &Sides) -> rusqlite::Result<()> {
        let mut table = writer.table("onside_diagram");
        for (node, &content) in (1..).zip(&self.0) {
            match content {
                Node::Leaf(side) => table.insert(row! { node, side: sides.name(SideId(side)) })?,
                Node::Test(level, [absent, present]) => table.insert(row! {
                    node,
                    bit: WideDiagram::bit_at(level),
                    absent: absent.0 + 1,
                    present: present.0 + 1,
                })?,
            }
        }
        Ok(())
    }

    /// The diagram as a file has it.
    pub fn read(connection: &Connection) -> rusqlite::Result<Self> {
        let node = |row: &Row<'_>| {
            let Some(bit) = row.get::<_, Option<u32>>(0)? else {
                return Ok(Node::Leaf(row.get(3)?));
            };
            let level = (0..LEVELS).find(|&level| WideDiagram::bit_at(level) == bit);
            let next = [row.get(1)?, row.get(2)?].map(|node: u32| NodeId(node.wrapping_sub(1)));
            Ok(Node::Test(level.unwrap_or(LEVELS), next))
        };
        let sql = "SELECT bit, absent, present, id FROM onside_diagram LEFT JOIN sides ON name = side ORDER BY node";
        connection.prepare(sql)?.query_map([], node)?.collect::<Result<_, _>>().map(Self)
    }

    /// The same function with four tests to a node. `negatives` has that of each side, by id.
    pub fn widened(&self, negatives: Vec<SideId>) -> Result<WideDiagram, BuildError> {
        let malformed = || BuildError::Internal("onside_diagram is malformed".to_owned());
        let node = |id: NodeId| self.0.get(id.0 as usize).copied().ok_or_else(malformed);
        let mut steps: [ByteBuf; 8] = Default::default();
        let mut frontier = vec![NodeId(0)];
        for (step, table) in (0..).zip(&mut steps) {
            let (mut next, mut places) = (Vec::new(), FxHashMap::default());
            for &from in &frontier {
                for nibble in 0..16 {
                    let mut at = from;
                    for level in 0..4 {
                        if let Node::Test(tested, ways) = node(at)?
                            && tested == 4 * step + level
                        {
                            at = ways[nibble >> level & 1];
                        }
                    }
                    let place = *places.entry(at).or_insert_with(|| {
                        next.push(at);
                        next.len() - 1
                    });
                    let entry = match node(at)? {
                        _ if step < 7 => place.try_into().ok(),
                        Node::Leaf(side) => Some(side),
                        Node::Test(..) => None,
                    };
                    table.extend(entry.ok_or_else(malformed)?.to_le_bytes());
                }
            }
            frontier = next;
        }
        Ok(WideDiagram { steps, negatives })
    }
}
