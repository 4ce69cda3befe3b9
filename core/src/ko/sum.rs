//! The thermograph of a sum, which is simple only if at most one of its parts is loopy.

use super::{KoError, KoThermograph};
use crate::budget::{Budget, as_one_answer, cost};
use crate::limit::Limit;
use crate::loopy::Graph;
use crate::outcome::Player;
use crate::play::{Game, Sum};
use crate::value::Value;

impl Sum {
    /// The [thermograph](Game::thermograph) of the sum as one game. Its mast need not be the total of those
    /// of the parts, since a move in one part can be a ko threat for another.
    ///
    /// # Example: add a ko threat that is worth nothing on its own
    ///
    /// ```
    /// use onside_core::Sum;
    ///
    /// let ko = "(a={15|b}; b={a|c}; c={d|-12}; d={14|c})";
    /// let alone = ko.parse::<Sum>()?.thermograph(None)?;
    /// let with_threat = format!("{ko} + {{|{{0|-100}}}}").parse::<Sum>()?.thermograph(None)?;
    /// assert!(with_threat.mast() < alone.mast());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If two parts have kos, or the sum is not simple for another reason, or is unsettled, or past a limit.
    /// Where a part has such an error on its own, that is given, with the part's numbers for its positions.
    pub fn thermograph(&self, komaster: Option<Player>) -> Result<KoThermograph, KoError> {
        if let [game] = self.parts() {
            return game.thermograph(komaster);
        }
        as_one_answer(|| {
            let mut with_kos = Vec::new();
            for (part, game) in self.parts().iter().enumerate().filter(|(_, game)| game.is_loopy())
            {
                match game.thermograph(komaster) {
                    Ok(found) if !found.has_ko() => {}
                    found @ (Ok(_) | Err(KoError::Unsettled { .. })) => {
                        with_kos.push((part, found.err()))
                    }
                    Err(error) => return Err(error),
                }
            }
            match &with_kos[..] {
                [] => self.canonical_form()?.thermograph(komaster),
                [(_, unsettled)] => {
                    let found = self.product()?.thermograph(komaster);
                    found.map_err(|error| unsettled.clone().unwrap_or(error))
                }
                [(first, _), (second, _), ..] => Err(KoError::TwoParts([*first, *second])),
            }
        })
    }

    /// That of a sum of short games. With no ko, only the value matters.
    fn canonical_form(&self) -> Result<Game, Limit> {
        let values = self.parts().iter().map(Game::value).collect::<Result<Vec<_>, _>>()?;
        Ok(Game::of_side(Value::checked_sum(values)?.onside()))
    }

    /// Every combination of the parts' positions, with every move as it was written.
    fn product(&self) -> Result<Game, Limit> {
        let mut product = Graph::from_fn(1, |_, _| None);
        for part in self.parts() {
            let part = part.started_at(0).in_full()?.graph.started_at(0);
            let moves = part.len() * product.move_count() + product.len() * part.move_count();
            Budget::for_answer(|budget| budget.spend(cost::MOVE * moves))?;
            product = product.sum(&part)?;
        }
        Ok(Game::of_graph(product))
    }
}
