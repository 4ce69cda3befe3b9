//! The onside of every four-position code, as a reduced ordered decision diagram.
//!
//! The census's tree of splits tests moves in any order. Each split is pushed down to its level,
//! and equal nodes are shared.

use std::hash::BuildHasher;

use onside_core::Region;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cube::Cube;
use super::split::fold;

/// The diagram has a level for each move that a region of four positions can have.
pub const LEVELS: u32 = 32;
const MERGES_KEPT: usize = 1 << 16;

/// A node's place in a diagram.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NodeId(pub u32);

/// A node of a diagram.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    /// The number of an onside.
    Leaf(u16),
    /// A level, and the next node without its move and with it.
    Test(u32, [NodeId; 2]),
}

/// The nodes, breadth first from the root. `bit_at` gives the bit of a code that each level tests, and
/// `number` gives the caller's number for the onside of a region.
pub fn nodes(bit_at: fn(u32) -> u32, number: &dyn Fn(Region) -> u16) -> Vec<Node> {
    let mut levels = [0; LEVELS as usize];
    (0..LEVELS).for_each(|level| levels[bit_at(level) as usize] = level);
    let mut shared = Nodes::new();
    let root = fold(
        Cube::<4>::ALL,
        &mut shared,
        &mut |shared, leaf| shared.add(Node::Leaf(number(Cube::<4>::region(leaf.barest())))),
        &|shared, split, absent, present| {
            shared.merge(levels[split.trailing_zeros() as usize], [absent, present])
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
    nodes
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
