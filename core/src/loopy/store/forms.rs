//! Between the onsides of a store and the sides that users hold, each of which is copied only once.

use super::{Onside, Store};
use crate::budget::cost;
use crate::limit::{Limit, MAX_POSITIONS};
use crate::loopy::LoopySide;
use crate::loopy::compare::survives;
use crate::loopy::form::{Form, games};
use crate::loopy::graph::Graph;
use crate::loopy::piece::Piece;
use crate::outcome::Player;
use crate::short::{Arena, GameId, Options, Serial};
use crate::value::{Kind, Side};

const MAX_GIVEN_BYTES: usize = 128 << 20;

impl Store {
    /// A stopper or an onside, to be worked on here.
    #[inline]
    pub fn adopt(&mut self, side: &Side) -> Result<Onside, Limit> {
        match &side.0 {
            Kind::Short(game) => self.arena.adopt(game).map(Onside::Finite),
            Kind::Loopy(side) => self.adopt_loopy(side),
        }
    }

    /// The negative of a stopper or of an offside.
    pub(crate) fn adopt_negative(&mut self, side: &Side) -> Result<Onside, Limit> {
        let onside = self.adopt(side)?;
        if side.favours(Player::Left) { self.negative(onside) } else { Ok(onside) }
    }

    /// An offside with no stopper form gives its negative.
    pub(crate) fn adopt_loopy(&mut self, side: &LoopySide) -> Result<Onside, Limit> {
        if let Some(&onside) = self.taken.get(&side.serial) {
            return Ok(onside);
        }
        let onside = match side.endless {
            None => self.intern_stopper(&side.form)?,
            Some(Player::Left) => self.onside_of_form(&side.form)?,
            Some(Player::Right) => self.onside_of_form(&side.form.negative())?,
        };
        self.taken.insert(side.serial, onside);
        Ok(onside)
    }

    fn intern_stopper(&mut self, form: &Form) -> Result<Onside, Limit> {
        let piece = self.loopy_part(form, Arena::intern)?;
        Ok(self.intern(&piece)?[0])
    }

    fn onside_of_form(&mut self, form: &Form) -> Result<Onside, Limit> {
        let piece = self.loopy_part(form, Arena::game)?;
        Ok(self.onsides(&piece)?[0])
    }

    /// The positions of a form that lead to a cycle. `make` gives each of the others from its options.
    fn loopy_part(
        &mut self,
        form: &Form,
        make: fn(&mut Arena, Options) -> Result<GameId, Limit>,
    ) -> Result<Piece<Onside>, Limit> {
        let short = games(form.positions(), form.numbers(), &mut self.arena, make)?;
        let solved: Vec<Option<Onside>> =
            short.iter().map(|game| game.map(Onside::Finite)).collect();
        let loopy: Vec<usize> = (0..solved.len()).filter(|&at| solved[at].is_none()).collect();
        Ok(Piece::closed(form.positions().clone()).restricted(&loopy, &solved))
    }

    /// An onside as its canonical stopper, or else as a graph, which is pruned if it is small in full.
    #[inline]
    pub fn side(&mut self, onside: Onside) -> Result<Side, Limit> {
        match onside {
            Onside::Finite(game) => Ok(Side::of_game(&self.arena, game)),
            Onside::Loopy(..) if self.is_stopper(onside) => self.loopy_stopper(onside),
            Onside::Loopy(..) => {
                self.require_cold()?;
                let form = match self.graph(onside) {
                    Ok(graph) => Form::of_graph(&Self::pruned(graph)),
                    Err(_) => self.form(onside)?,
                };
                Ok(Side::loopy(form, Some(Player::Left), Serial::new()))
            }
        }
    }

    /// The offside that is the negative of an onside.
    pub(crate) fn negative_side(&mut self, onside: Onside) -> Result<Side, Limit> {
        if !self.is_stopper(onside) {
            return Ok(self.side(onside)?.negative());
        }
        let negative = self.negative(onside)?;
        self.side(negative)
    }

    fn loopy_stopper(&mut self, onside: Onside) -> Result<Side, Limit> {
        if let Some(side) = self.given.get(&onside) {
            return Ok(side.clone());
        }
        let (form, serial) = (self.form(onside)?, Serial::new());
        let bytes = form.bytes();
        let side = Side::loopy(form, None, serial);
        // A program that lists many large values must not fill the store with their copies.
        if self.given_bytes < MAX_GIVEN_BYTES {
            self.given_bytes += bytes;
            self.given.insert(onside, side.clone());
            self.taken.insert(serial, onside);
        }
        Ok(side)
    }

    /// The form of an onside, with every position simplified.
    pub(in crate::loopy) fn form(&mut self, onside: Onside) -> Result<Form, Limit> {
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
        if let (Ok(upper), Ok(minus_lower)) = (self.graph(onside), self.graph(minus_offside)) {
            return Ok(survives(&upper, &minus_lower.negative(), &mut self.arena.budget)?[0]);
        }
        let sum = self.until_a_stopper(onside, minus_offside)?;
        Ok(survives(&sum, &Graph::from_fn(1, |_, _| None), &mut self.arena.budget)?[0])
    }
}
