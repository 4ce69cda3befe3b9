//! The picture of a move graph: in layers, from the start downward.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use onside::Player;

use super::arrow::{arrow, key_to_players, pen};
use super::canvas::{Anchor, Canvas, Font, INK, Paint, Pen};
use super::figure::{Figure, LEGEND};
use super::geometry::{Bounds, Xy, trimmed};
use super::layers::{Edge, Layout};
use super::moves::{Arrow, Label, MoveGraph};

const NODE_HEIGHT: f64 = 36.0;
/// Beside a label, on the two sides together.
const PADDING: f64 = 22.0;
const OUTLINE: Paint<'_> = Paint::edged("white", Pen::solid(INK, 1.2));
/// Between the start's two outlines.
const RING: f64 = 3.0;
/// Between moves that join the same two positions.
const LANE: f64 = 9.0;
const LOOP_REACH: f64 = 28.0;
/// The corners of a loop, from the end of its node outward.
const LOOP: [Xy; 4] =
    [Xy(10.0, -15.0), Xy(LOOP_REACH, -10.0), Xy(LOOP_REACH, 10.0), Xy(10.0, 15.0)];

/// The moves between each two positions, by the upper and the lower of them. Left's come first.
type Bundles = BTreeMap<(usize, usize), Vec<Arrow>>;

impl MoveGraph {
    pub fn figure(&self) -> Figure {
        self.figure_with(Layout::USUAL_WORK)
    }

    /// The same with fewer attempts at a layout, so a few more moves may cross.
    pub fn quick_figure(&self) -> Figure {
        self.figure_with(Layout::USUAL_WORK / 4)
    }

    fn figure_with(&self, work: usize) -> Figure {
        let bundles = self.bundles();
        let Layout { nodes, routes } = self.layout(&bundles, work);

        let mut drawing = Canvas::default();
        for (position, (label, &node)) in self.labels.iter().zip(&nodes).enumerate() {
            draw_node(&mut drawing, node, position == 0);
            let font = Font { is_italic: matches!(label, Label::Letter(_)), ..Font::LABEL };
            drawing.text(node.centre(), Anchor::Middle, font, label.text());
        }
        for ((&(_, lower), moves), route) in bundles.iter().zip(&routes) {
            for (lane, step) in moves.iter().enumerate() {
                let offset = LANE * (lane as f64 - (moves.len() - 1) as f64 / 2.0);
                let mut points = beside(route, offset);
                if step.from == lower {
                    points.reverse();
                }
                let points = trimmed(points, nodes[step.from], nodes[step.to]);
                arrow(&mut drawing, &points, pen(step.player));
            }
        }
        for step in self.loops() {
            arrow(&mut drawing, &loop_at(nodes[step.from], step.player), pen(step.player));
        }
        Figure { title: self.title.clone(), drawing, legend: legend() }
    }

    fn layout(&self, bundles: &Bundles, work: usize) -> Layout {
        let edge = |(&(upper, lower), moves): (&(usize, usize), &Vec<Arrow>)| Edge {
            upper,
            lower,
            width: LANE * moves.len() as f64,
        };
        let room = |(position, label): (usize, &Label)| {
            let has_loop = self.loops().any(|step| step.from == position);
            node_size(label) + Xy(if has_loop { 2.0 * LOOP_REACH } else { 0.0 }, 0.0)
        };
        let rooms: Vec<Xy> = self.labels.iter().enumerate().map(room).collect();
        let mut layout = Layout::new(&rooms, &bundles.iter().map(edge).collect::<Vec<_>>(), work);
        for (node, label) in layout.nodes.iter_mut().zip(&self.labels) {
            *node = Bounds::centred(node.centre(), node_size(label));
        }

        // As in a game tree, each player's moves should lead to that player's side.
        let wrong_way = |step: &Arrow| {
            let Xy(across, _) =
                (layout.nodes[step.to].centre() - layout.nodes[step.from].centre()).unit();
            if step.player == Player::Left { across } else { -across }
        };
        if self.moves.iter().map(wrong_way).sum::<f64>() > 0.0 {
            layout.mirror();
        }
        layout
    }

    fn loops(&self) -> impl Iterator<Item = &Arrow> {
        self.moves.iter().filter(|step| step.from == step.to)
    }

    /// A position is above those from which fewer can be reached, so only a move on a cycle leads
    /// upward. On a cycle the nearer to the start is above. What the start cannot reach comes last.
    fn bundles(&self) -> Bundles {
        let from_start = self.reached_from(0);
        let depth = |position: usize| {
            let nearness = from_start.iter().position(|&reached| reached == position);
            (nearness.is_none(), Reverse(self.reached_from(position).len()), nearness, position)
        };
        let depths: Vec<_> = (0..self.labels.len()).map(depth).collect();
        let mut bundles = Bundles::new();
        for &step in self.moves.iter().filter(|step| step.from != step.to) {
            let Arrow { from, to, .. } = step;
            let ends = if depths[from] < depths[to] { (from, to) } else { (to, from) };
            bundles.entry(ends).or_default().push(step);
        }
        for moves in bundles.values_mut() {
            moves.sort_by_key(|step| step.player == Player::Right);
        }
        bundles
    }

    /// A position and all that can follow it, the nearest first.
    fn reached_from(&self, start: usize) -> Vec<usize> {
        let (mut reached, mut done) = (vec![start], 0);
        while let Some(&from) = reached.get(done) {
            for step in self.moves.iter().filter(|step| step.from == from) {
                if !reached.contains(&step.to) {
                    reached.push(step.to);
                }
            }
            done += 1;
        }
        reached
    }
}

fn node_size(label: &Label) -> Xy {
    Xy((Font::LABEL.width(label.text()) + PADDING).max(NODE_HEIGHT), NODE_HEIGHT)
}

fn draw_node(canvas: &mut Canvas, node: Bounds, is_start: bool) {
    canvas.rounded(node, OUTLINE);
    if is_start {
        canvas.rounded(Bounds::centred(node.centre(), node.size() - Xy(RING, RING) * 2.0), OUTLINE);
    }
}

/// The line that runs alongside a downward route, to its right by `offset`.
fn beside(route: &[Xy], offset: f64) -> Vec<Xy> {
    let shifted = |(index, &point): (usize, &Xy)| {
        let before = route[index.saturating_sub(1)];
        let after = route.get(index + 1).copied().unwrap_or(point);
        point + (before - after).unit().across() * offset
    };
    route.iter().enumerate().map(shifted).collect()
}

/// A move that stays where it is. Left's is on the left of the node, and Right's on the right.
fn loop_at(node: Bounds, player: Player) -> Vec<Xy> {
    let outward = if player == Player::Left { -1.0 } else { 1.0 };
    let at = |Xy(x, y): Xy| node.centre() + Xy(outward * (node.size().0 / 2.0 + x), y);
    let inside = at(Xy(-NODE_HEIGHT / 2.0, 0.0));
    let points = [inside].into_iter().chain(LOOP.map(at)).chain([inside]);
    trimmed(points.collect(), node, node)
}

fn legend() -> Canvas {
    let mut legend = key_to_players(arrow);
    let centre = Xy(legend.bounds().most.0 + 30.0, 0.0);
    draw_node(&mut legend, Bounds::centred(centre, Xy(18.0, 18.0)), true);
    legend.text(centre + Xy(15.0, 0.0), Anchor::Start, LEGEND, "start");
    legend
}
