//! The measures of a game that is infinitesimally close to a short one.
//!
//! `G` is *infinitesimally close* to a short game `H` if both sides of `G − H` lie from `under` to `over`.
//! Since `over` absorbs every such difference, the onside of `G + over` is then `H + over`. The canonical
//! form of that is the reduced form of `H`, with `x over` in the place of each number `x`. So one sum shows
//! the only `H` that could serve, and two comparisons show whether it does.

use super::{Short, Value};
use crate::limit::Limit;
use crate::loopy::{Form, Graph, Onside, Stop, Store, ValueId, as_stop, games};
use crate::outcome::Player::{self, Left};
use crate::short::{Arena, Dyadic, GameId};

impl Value {
    /// The simplest short game that it is infinitesimally close to, if there is one. For a short game this
    /// is its [reduced form](Short::reduced).
    ///
    /// # Example: drop the infinitesimals from a stopper
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// assert_eq!("{6over|5*}".parse::<Value>()?.reduced()?, Some("{6|5}".parse()?));
    /// assert_eq!("{on|5}".parse::<Value>()?.reduced()?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reduced(&self) -> Result<Option<Self>, Limit> {
        if let Some(short) = self.short() {
            return short.reduced().map(Some);
        } else if self.has_stops_of_no_short_game() {
            return Ok(None);
        }
        Store::answer(|store| {
            let id = self.id(store)?;
            Ok(nearest(store, id)?.map(|game| Self::of_game(&store.arena, game)))
        })
    }

    /// Its [mean](Short::mean), if it is short or infinitesimally close to a short game.
    ///
    /// The mast of a ko is another thing, which [`Game::thermograph`](crate::Game::thermograph) gives.
    ///
    /// # Example: find how hot a stopper is
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// let stopper: Value = "{6over|5*}".parse()?;
    /// assert_eq!(stopper.mean()?, Some("11/2".parse()?));
    /// assert_eq!(stopper.temperature()?, Some("1/2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mean(&self) -> Result<Option<Dyadic>, Limit> {
        self.measure(|short| short.mean())
    }

    /// Its [temperature](Short::temperature), if it is short or infinitesimally close to a short game. A
    /// loopy game that is close to a number has the temperature 0, as `*` does.
    pub fn temperature(&self) -> Result<Option<Dyadic>, Limit> {
        let temperature = self.measure(|short| short.temperature())?;
        Ok(temperature.map(|t| if self.is_finite() { t } else { t.max(Dyadic::ZERO) }))
    }

    fn measure(&self, of: fn(Short<'_>) -> Result<Dyadic, Limit>) -> Result<Option<Dyadic>, Limit> {
        match self.short() {
            Some(short) => of(short).map(Some),
            None => self.reduced()?.as_ref().and_then(Self::short).map(of).transpose(),
        }
    }

    /// Whether a stop is infinite, or differs between the sides by a number. That is quick to see.
    fn has_stops_of_no_short_game(&self) -> bool {
        Player::BOTH.into_iter().any(|starter| {
            let stops = [self.onside(), self.offside()].map(|side| side.stop(starter));
            match stops.map(|stop| stop.map(Stop::number)) {
                [Some(None), _] | [_, Some(None)] => true,
                [Some(upper), Some(lower)] => upper != lower,
                _ => false,
            }
        })
    }
}

fn nearest(store: &mut Store, value: ValueId) -> Result<Option<GameId>, Limit> {
    // Left moves to a position with no moves, and Right passes.
    let over = Graph::from_fn(2, |at, player| (at == 0).then_some(usize::from(player == Left)));
    let over = store.onside(&over)?;
    let sum = store.sum(value.onside(), over)?;
    if !store.is_stopper(sum) {
        return Ok(None);
    }
    let sum = store.side(sum)?;
    let Some(game) = without_overs(&sum.form(), &mut store.arena)? else { return Ok(None) };

    let negatives = (store.arena.negative(game)?, value.onside_of_negative(store)?);
    for (short, onside) in [(game, value.onside()), negatives] {
        let bound = store.sum(Onside::Finite(short), over)?;
        if !store.at_least(bound, onside)? {
            return Ok(None);
        }
    }
    Ok(Some(game))
}

/// A stopper with `x` in the place of each `x over`, if that leaves no cycle.
fn without_overs(form: &Form, arena: &mut Arena) -> Result<Option<GameId>, Limit> {
    let positions = form.positions();
    let numbers: Vec<_> = (0..positions.len()).map(|at| as_stop(form, at)?.number()).collect();
    let graph = Graph::from_fn(positions.len(), |at, player| {
        let options = if numbers[at].is_some() { &[] } else { positions.options(at, player) };
        options.iter().copied()
    });
    Ok(games(&graph, &numbers, arena, Arena::game)?[0])
}
