//! From terms to games that keep every move as it is written.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::error::Fault;
use super::evaluate::{Memo, TermValues};
use super::term::{Signed, Term, TermId, Terms};
use crate::budget::cost;
use crate::limit::{Limit, MAX_DEPTH, MAX_POSITIONS, deeper};
use crate::loopy::{Graph, Onside, Store, ValueId};
use crate::outcome::Player::{self, Left};
use crate::play::{Game, Sum};
use crate::rules::{BoardValues, RulesetPosition};

const MAX_PARTS: usize = 1000;

/// A position of the graph that is being built.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Braces(Signed),
    /// A position of a canonical form, which is what a name stands for.
    Canonical(Onside),
    /// One of [`TermMoves::boards`].
    Board(usize),
    /// A position in one of [`TermMoves::graphs`].
    Inside {
        graph: usize,
        position: usize,
    },
}

pub(super) struct TermMoves<'a> {
    values: TermValues<'a>,
    /// Where each name, sum and region starts.
    starts: FxHashMap<Signed, Memo<Node>>,
    graphs: Vec<Graph>,
    boards: IndexSet<RulesetPosition, FxBuildHasher>,
    other_labels: BTreeSet<String>,
    /// For each term, once that has been asked.
    have_no_ko: Option<Vec<bool>>,
    depth: usize,
}

impl<'a> TermMoves<'a> {
    pub fn new(terms: &'a Terms, store: &'a mut Store, boards: &'a mut BoardValues) -> Self {
        Self {
            values: TermValues::new(terms, store, boards),
            starts: FxHashMap::default(),
            graphs: Vec::new(),
            boards: IndexSet::default(),
            other_labels: terms.other_labels().cloned().collect(),
            have_no_ko: None,
            depth: 0,
        }
    }

    /// Each term of a sum as a part of its own.
    pub fn sum(&mut self, whole: TermId) -> Result<Sum, Fault> {
        let (mut parts, mut pending) = (Vec::new(), vec![(whole, Left)]);
        while let Some((id, sign)) = pending.pop() {
            match self.values.terms.get(id) {
                Term::Negative(term) => pending.push((*term, sign.opponent())),
                Term::Sum(terms) if !terms.is_empty() => {
                    pending.extend(terms.iter().rev().map(|&term| (term, sign)))
                }
                _ => parts.push(self.game(&[(id, sign)])?),
            }
            if parts.len() + pending.len() > MAX_PARTS {
                return Err(Limit::Parts(MAX_PARTS).into());
            }
        }
        Ok(parts.into_iter().collect())
    }

    /// The game that starts at the first of some terms, which are its first positions.
    pub fn game(&mut self, terms: &[Signed]) -> Result<Game, Fault> {
        if let [(id, sign)] = *terms
            && let Term::Region(region) = *self.values.terms.get(id)
        {
            return Ok(if sign == Left { region } else { region.negative() }.into());
        }
        let starts: Vec<Node> =
            terms.iter().map(|&term| self.node(term)).collect::<Result<_, _>>()?;
        let start = starts[0];
        let integer = |this: &Self, node| match node {
            Node::Canonical(Onside::Finite(game)) if node != start => {
                this.values.store.arena.as_number(game).filter(|x| x.denominator() == 1)
            }
            _ => None,
        };
        let (graph, nodes) = Graph::explore_all(starts, usize::MAX, |node, player| {
            let is_closed_board = node != start && matches!(node, Node::Board(_));
            if is_closed_board || integer(self, node).is_some() {
                return Ok(Vec::new());
            }
            self.options(node, player)
        })?;
        let board = |(at, node): (usize, &Node)| {
            if let Node::Board(board) = *node { Some((at, self.boards[board])) } else { None }
        };
        self.values.store.arena.budget.spend(cost::RECORD * self.other_labels.len())?;
        let label = |(at, node): (usize, &Node)| {
            let Node::Braces((id, sign)) = *node else { return None };
            let label = self.values.terms.label_of(id)?;
            Some((at, if sign == Left { label.to_owned() } else { format!("-{label}") }))
        };
        Ok(Game {
            integers: nodes.iter().map(|&node| integer(self, node)).collect(),
            boards: nodes.iter().enumerate().filter_map(board).collect(),
            labels: nodes.iter().enumerate().filter_map(label).collect(),
            former_labels: self.other_labels.clone(),
            ..Game::of_graph(graph)
        })
    }

    fn options(&mut self, node: Node, player: Player) -> Result<Vec<Node>, Fault> {
        let options: Vec<Node> = match node {
            Node::Canonical(onside) => self
                .values
                .store
                .options(onside, player)?
                .into_iter()
                .map(Node::Canonical)
                .collect(),
            Node::Board(board) => {
                let options = self.boards[board].options(player);
                options.map(|option| Node::Board(self.boards.insert_full(option).0)).collect()
            }
            Node::Inside { graph, position } => {
                let options = self.graphs[graph].options(position, player).iter();
                options.map(|&position| Node::Inside { graph, position }).collect()
            }
            Node::Braces(term @ (_, sign)) => {
                let terms = self.values.terms;
                let option = |&option| match terms.get(option) {
                    Term::Pass => Ok(node),
                    _ => self.node((option, sign)),
                };
                terms.options(term, player).iter().map(option).collect::<Result<_, _>>()?
            }
        };
        self.values.store.arena.budget.spend(cost::LOOKUP * (1 + options.len()))?;
        Ok(options)
    }

    fn node(&mut self, term: Signed) -> Result<Node, Fault> {
        let term @ (id, _) = self.values.follow(term)?;
        if matches!(self.values.terms.get(id), Term::Braces(_)) {
            return Ok(Node::Braces(term));
        }
        match self.starts.get(&term) {
            Some(&Memo::Done(node)) => return Ok(node),
            Some(Memo::Begun) => return Err(self.values.endless_sum(id)),
            None if self.depth > MAX_DEPTH => return Err(Limit::Depth.into()),
            None => self.starts.insert(term, Memo::Begun),
        };
        self.depth += 1;
        let node = deeper(|| self.new_node(term))?;
        self.depth -= 1;
        self.starts.insert(term, Memo::Done(node));
        Ok(node)
    }

    fn new_node(&mut self, term @ (id, sign): Signed) -> Result<Node, Fault> {
        let graph = match self.values.terms.get(id) {
            Term::Sided(..) => {
                let message =
                    "`&` gives a value but no moves: expected a graph or a region with these sides";
                return Err(Fault::new(self.values.terms.span_of(id), message));
            }
            Term::Region(region) => {
                Graph::of_region(if sign == Left { *region } else { region.negative() })
            }
            Term::Position(board) => {
                let board = if sign == Left { **board } else { -**board };
                return Ok(Node::Board(self.boards.insert_full(board).0));
            }
            Term::Sum(parts) => self.product(parts, sign)?,
            // Games side by side that have two sides have no stopper form to stand for them. And one that
            // had a stopper form would lose its kos.
            Term::Name(parts)
                if self.may_have_ko(id)
                    || matches!(self.values.value_id(id)?, ValueId::Sided(..)) =>
            {
                self.product(parts, sign)?
            }
            _ => {
                // A loopy name has the moves inside its integers too, unless those are too many.
                let onside = self.values.onside(term)?;
                match matches!(onside, Onside::Loopy(..)).then(|| self.values.store.graph(onside)) {
                    Some(Ok(graph)) => graph,
                    _ => return Ok(Node::Canonical(onside)),
                }
            }
        };
        self.graphs.push(graph);
        Ok(Node::Inside { graph: self.graphs.len() - 1, position: 0 })
    }

    fn may_have_ko(&mut self, id: TermId) -> bool {
        !self.have_no_ko.get_or_insert_with(|| self.values.terms.which_have_no_ko())[id.index()]
    }

    /// The graph of a sum that is an option, and so is not played as parts.
    fn product(&mut self, parts: &[TermId], sign: Player) -> Result<Graph, Fault> {
        let mut product = Graph::from_fn(1, |_, _| None);
        for &part in parts {
            let start = self.node((part, sign))?;
            let (part, _) =
                Graph::explore(start, MAX_POSITIONS, |node, player| self.options(node, player))?;
            let moves = part.len() * product.move_count() + product.len() * part.move_count();
            self.values.store.arena.budget.spend(2 * cost::MOVE * moves)?;
            product = product.sum(&part)?;
        }
        Ok(product)
    }
}
