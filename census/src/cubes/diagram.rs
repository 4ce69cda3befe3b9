//! The onside of every four-position code, as a reduced ordered decision diagram.
//!
//! The census's tree of splits tests moves in any order. Each split is pushed down to its level,
//! and equal nodes are shared.

use std::hash::BuildHasher;

use rusqlite::{Connection, Row};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde_bytes::ByteBuf;

use super::census::{Cube, fold};
use super::error::BuildError;
use super::sides::Sides;
use super::writer::{Writer, row};
use crate::db::SideId;
use crate::db::index::WideDiagram;

const LEVELS: u32 = 32;
const MERGES_KEPT: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct NodeId(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Leaf(SideId),
    /// A level, and the next node without its move and with it.
    Test(u32, [NodeId; 2]),
}

/// The nodes, breadth first from the root.
pub(super) struct Diagram(Vec<Node>);

impl Diagram {
    pub fn compute(sides: &Sides) -> Self {
        let mut shared = Nodes::new();
        let root = fold(
            Cube::<4>::ALL,
            &mut shared,
            &mut |shared, leaf| {
                shared.add(Node::Leaf(sides.onside(Cube::<4>::region(leaf.barest()))))
            },
            &|shared, split, absent, present| {
                let level = (0..LEVELS).position(|level| split == 1 << WideDiagram::bit_at(level));
                shared.merge(level.expect("a split is one move") as u32, [absent, present])
            },
        );
        let (mut found, mut places) = (vec![root], FxHashMap::from_iter([(root, NodeId(0))]));
        let mut nodes = Vec::new();
        while let Some(&id) = found.get(nodes.len()) {
            let place = |id| {
                *places.entry(id).or_insert_with(|| {
                    found.push(id);
                    NodeId(found.len() as u32 - 1)
                })
            };
            nodes.push(match shared.get(id) {
                Node::Test(level, next) => Node::Test(level, next.map(place)),
                leaf @ Node::Leaf(_) => leaf,
            });
        }
        Self(nodes)
    }

    pub fn write(&self, writer: &Writer, sides: &Sides) -> rusqlite::Result<()> {
        let mut table = writer.table("onside_diagram");
        for (node, &content) in (1..).zip(&self.0) {
            match content {
                Node::Leaf(side) => table.insert(row! { node, side: sides.name(side) })?,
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
                return Ok(Node::Leaf(SideId(row.get(3)?)));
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
                        Node::Leaf(side) => Some(side.0),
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

struct Nodes {
    nodes: Vec<Node>,
    ids: FxHashMap<Node, NodeId>,
    /// Recent merges, each in the slot that its hash picks: the test that it stands for, and its result.
    merged: Vec<Option<(Node, NodeId)>>,
}

impl Nodes {
    fn new() -> Self {
        Self { nodes: Vec::new(), ids: FxHashMap::default(), merged: vec![None; MERGES_KEPT] }
    }

    fn get(&self, id: NodeId) -> Node {
        self.nodes[id.0 as usize]
    }

    fn add(&mut self, node: Node) -> NodeId {
        if let Node::Test(_, [absent, present]) = node
            && absent == present
        {
            return absent;
        }
        *self.ids.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            NodeId(self.nodes.len() as u32 - 1)
        })
    }

    /// The diagram that follows one of two, neither of which tests `level`, by the move at `level`.
    fn merge(&mut self, level: u32, halves: [NodeId; 2]) -> NodeId {
        let tested = |id| if let Node::Test(level, _) = self.get(id) { level } else { LEVELS };
        let first = tested(halves[0]).min(tested(halves[1]));
        let test = Node::Test(level, halves);
        if level < first || halves[0] == halves[1] {
            return self.add(test);
        }
        let slot = FxBuildHasher.hash_one(test) as usize % MERGES_KEPT;
        if let Some((_, id)) = self.merged[slot].filter(|&(known, _)| known == test) {
            return id;
        }
        let next = [0, 1].map(|bit| {
            let below = halves.map(|id| match self.get(id) {
                Node::Test(level, next) if level == first => next[bit],
                _ => id,
            });
            self.merge(level, below)
        });
        let id = self.add(Node::Test(first, next));
        self.merged[slot] = Some((test, id));
        id
    }
}
