//! Between the onsides of a store and the forms that stand on their own.

use super::{Onside, Store};
use crate::limit::{Limit, MAX_POSITIONS, cost};
use crate::loopy::compare::survives;
use crate::loopy::form::{Form, games};
use crate::loopy::graph::Graph;
use crate::loopy::piece::Piece;
use crate::short::Arena;

impl Store {
    /// The onside of a form that is a canonical stopper.
    pub fn adopt(&mut self, form: &Form) -> Result<Onside, Limit> {
        let short = games(form.positions(), form.numbers(), &mut self.arena, Arena::intern)?;
        if let Some(game) = short[0] {
            return Ok(Onside::Finite(game));
        }
        let solved: Vec<Option<Onside>> =
            short.iter().map(|game| game.map(Onside::Finite)).collect();
        let loopy: Vec<usize> = (0..solved.len()).filter(|&at| solved[at].is_none()).collect();
        Ok(self.intern(&Piece::closed(form.positions().clone()).restricted(&loopy, &solved))?[0])
    }

    /// An onside as its canonical stopper, or else as a simplified graph.
    pub fn form(&mut self, onside: Onside) -> Result<Form, Limit> {
        if !self.is_stopper(onside) {
            return Ok(Form::of_graph(&Self::pruned(self.graph(onside)?)));
        }
        let number = |arena: &Arena, position| match position {
            Onside::Finite(game) => arena.as_number(game),
            Onside::Loopy(..) => None,
        };
        let (graph, positions) = Graph::explore(onside, usize::MAX, |from, player| {
            if number(&self.arena, from).is_some() {
                Ok(Vec::new())
            } else {
                self.options(from, player)
            }
        })?;
        // Numbering the loopy positions by shape can take a round for each move of depth.
        let loopy =
            positions.iter().filter(|position| matches!(position, Onside::Loopy(..))).count();
        self.spend(cost::LOOKUP * loopy * self.depth(onside))?;
        Ok(Form::new(&graph, positions.into_iter().map(|at| number(&self.arena, at)).collect()))
    }

    /// The whole graph of an onside, with the moves inside numbers.
    pub fn graph(&mut self, onside: Onside) -> Result<Graph, Limit> {
        Ok(Graph::explore(onside, MAX_POSITIONS, |from, player| self.options(from, player))?.0)
    }

    /// Whether an onside is at least the offside whose negative is `minus_offside`.
    pub fn is_above(&mut self, onside: Onside, minus_offside: Onside) -> Result<bool, Limit> {
        for (g, minus_h) in [(onside, minus_offside), (minus_offside, onside)] {
            if self.is_stopper(minus_h) {
                let h = self.negative(minus_h)?;
                return self.at_least(g, h);
            }
        }
        let (upper, lower) = (self.graph(onside)?, self.graph(minus_offside)?.negative());
        Ok(survives(&upper, &lower, &mut self.arena.budget)?[0])
    }
}
