//! Laying a graph out in layers, so that every edge runs downward and few of them cross.
//!
//! The crate `dagre` places the nodes, and finds each edge a way between them.

use std::cmp::min_by_key;

use dagre::graph::Graph;
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel};

use super::geometry::{Bounds, Xy, cross};

const BETWEEN_NODES: f64 = 36.0;
const BETWEEN_EDGES: f64 = 20.0;
const BETWEEN_LAYERS: f64 = 46.0;
/// How near an edge may pass to a node.
const CLEARANCE: f64 = 4.0;

/// An edge from an upper node to a lower one. There is at most one for each pair, and no cycle.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub upper: usize,
    pub lower: usize,
    /// The room that it takes across its direction.
    pub width: f64,
}

pub(super) struct Layout {
    pub nodes: Vec<Bounds>,
    /// For each edge, the corners of a line from the upper node's centre to the lower one's.
    pub routes: Vec<Vec<Xy>>,
}

impl Layout {
    /// The work for a picture that nobody is waiting for.
    pub const USUAL_WORK: usize = 200;

    /// What `dagre` finds depends on the edge that it is given first, so a small graph tries each. All the
    /// attempts together lay out at most `work` edges, unless one has more.
    pub fn new(sizes: &[Xy], edges: &[Edge], work: usize) -> Self {
        let attempts = edges.len().min(work / edges.len().max(1)).max(1);
        let mut layout = Self::of_dagre(sizes, edges, 0);
        for attempt in 1..attempts {
            if layout.all_crossings() == 0 {
                break;
            }
            let next = Self::of_dagre(sizes, edges, attempt * edges.len() / attempts);
            layout = min_by_key(layout, next, Self::all_crossings);
        }
        for (index, &edge) in edges.iter().enumerate() {
            layout.routes[index] = layout.tidied(edge, &layout.routes[index]);
        }
        layout
    }

    fn of_dagre(sizes: &[Xy], edges: &[Edge], first: usize) -> Self {
        let mut graph: Graph<NodeLabel, EdgeLabel> = Graph::new();
        for (node, &Xy(width, height)) in sizes.iter().enumerate() {
            graph.set_node(
                node.to_string(),
                Some(NodeLabel { width, height, ..Default::default() }),
            );
        }
        for &Edge { upper, lower, width } in edges[first..].iter().chain(&edges[..first]) {
            let label = EdgeLabel { width, labelpos: LabelPos::Center, ..Default::default() };
            graph.set_edge(upper.to_string(), lower.to_string(), Some(label), None);
        }
        let options = LayoutOptions {
            nodesep: BETWEEN_NODES,
            edgesep: BETWEEN_EDGES,
            ranksep: BETWEEN_LAYERS,
            ..Default::default()
        };
        dagre::layout(&mut graph, Some(options));

        let place = |(node, &size): (usize, &Xy)| {
            let centre = graph.node(&node.to_string()).and_then(|node| Some(Xy(node.x?, node.y?)));
            Bounds::centred(centre.expect("dagre places every node"), size)
        };
        let nodes: Vec<Bounds> = sizes.iter().enumerate().map(place).collect();
        let route = |&Edge { upper, lower, .. }: &Edge| {
            let found = graph.edge(&upper.to_string(), &lower.to_string(), None);
            let points = &found.expect("dagre keeps every edge").points;
            // Its own first and last points are on the nodes' outlines.
            let between = points[1..points.len() - 1].iter().map(|point| Xy(point.x, point.y));
            [nodes[upper].centre()]
                .into_iter()
                .chain(between)
                .chain([nodes[lower].centre()])
                .collect()
        };
        Self { routes: edges.iter().map(route).collect(), nodes }
    }

    /// The straight line if that is no worse than the route. Otherwise the route, which must leave a
    /// layer before it turns if it would touch a neighbour there.
    fn tidied(&self, edge: Edge, route: &[Xy]) -> Vec<Xy> {
        let last = route.len() - 1;
        let (top, bottom) = (route[0], route[last]);
        if self.is_clear(edge, [top, bottom])
            && self.crossings(&[top, bottom]) <= self.crossings(route)
        {
            return vec![top, bottom];
        }
        let mut route = route.to_vec();
        if !self.is_clear(edge, [route[last - 1], bottom]) {
            route.insert(last, Xy(bottom.0, route[last - 1].1));
        }
        if !self.is_clear(edge, [top, route[1]]) {
            route.insert(1, Xy(top.0, route[1].1));
        }
        route
    }

    /// Whether a straight part of an edge keeps away from the nodes that it does not join.
    fn is_clear(&self, edge: Edge, line: [Xy; 2]) -> bool {
        let margin = Xy(2.0 * CLEARANCE + edge.width, edge.width);
        let others = (0..self.nodes.len()).filter(|&node| node != edge.upper && node != edge.lower);
        others
            .map(|node| {
                Bounds::centred(self.nodes[node].centre(), self.nodes[node].size() + margin)
            })
            .all(|room| !room.is_met_by(line))
    }

    /// How many times a route crosses those of the other edges.
    fn crossings(&self, route: &[Xy]) -> usize {
        let ends = |route: &[Xy]| [route[0], route[route.len() - 1]];
        let others = self.routes.iter().filter(|other| ends(other) != ends(route));
        let crossings_of =
            |&part: &[Xy; 2]| route.array_windows().filter(|&&own| cross(own, part)).count();
        others.flat_map(|other| other.array_windows()).map(crossings_of).sum()
    }

    fn all_crossings(&self) -> usize {
        self.routes.iter().map(|route| self.crossings(route)).sum()
    }

    /// Exchanges left and right.
    pub fn mirror(&mut self) {
        let mirrored = |Xy(x, y)| Xy(-x, y);
        for node in &mut self.nodes {
            *node = Bounds::centred(mirrored(node.centre()), node.size());
        }
        for point in self.routes.iter_mut().flatten() {
            *point = mirrored(*point);
        }
    }
}
