//! The onside of every four-position code, as a reduced ordered decision diagram.
//!
//! The census's tree of splits tests moves in any order. Each split is pushed down to its level,
//! and equal nodes are shared.

use rustc_hash::FxHashMap;

use super::census::{Cube, fold};
use super::sides::Sides;
use super::writer::{Writer, row};
use crate::db::SideId;
use crate::db::index::WideDiagram;

const LEVELS: u32 = 32;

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
        let mut shared = Nodes::default();
        let root = fold(
            Cube::<4>::ALL,
            &mut shared,
            &mut |shared, leaf| {
                shared.add(Node::Leaf(sides.onside(Cube::<4>::region(leaf.barest()))))
            },
            &|shared, split, absent, present| {
                let level = (0..LEVELS).position(|level| split == 1 << WideDiagram::bit_at(level));
                shared.merge(
                    level.expect("a split is one move") as u32,
                    [absent, present],
                    &mut FxHashMap::default(),
                )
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
}

#[derive(Default)]
struct Nodes {
    nodes: Vec<Node>,
    ids: FxHashMap<Node, NodeId>,
}

impl Nodes {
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
    fn merge(
        &mut self,
        level: u32,
        halves: [NodeId; 2],
        merged: &mut FxHashMap<[NodeId; 2], NodeId>,
    ) -> NodeId {
        let tested = |id| if let Node::Test(level, _) = self.get(id) { level } else { LEVELS };
        let first = tested(halves[0]).min(tested(halves[1]));
        if level < first || halves[0] == halves[1] {
            return self.add(Node::Test(level, halves));
        } else if let Some(&id) = merged.get(&halves) {
            return id;
        }
        let next = [0, 1].map(|bit| {
            let below = halves.map(|id| match self.get(id) {
                Node::Test(level, next) if level == first => next[bit],
                _ => id,
            });
            self.merge(level, below, merged)
        });
        let id = self.add(Node::Test(first, next));
        merged.insert(halves, id);
        id
    }
}
