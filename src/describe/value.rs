//! The facts about a value as a whole.

use super::side::SideFacts;
use super::{Describer, if_covered};
use crate::{Dyadic, Error, Limit, Outcome, Player, Region, Short, SmallestPosition, Value};

/// What is known of a value.
///
/// # Example: find the sides of a loopy game, and its usual name
///
/// ```
/// use onside::Database;
/// use onside::describe::Facts;
///
/// let description = Database::empty().describer()?.describe("a={b|}; b={|a}")?;
/// let Facts::Value(facts) = description.facts else { panic!("this game is small") };
/// assert_eq!(facts.known_as, Some("tis"));
/// assert_eq!(facts.onside.side.to_string(), "1");
/// assert_eq!(facts.offside.side.to_string(), "0");
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ValueFacts {
    /// The value. If the file has a side of it that equals no stopper, that side has its stored name.
    pub value: Value,
    /// The usual name of a value with two sides: `dud`, `tis` or `tisn`.
    pub known_as: Option<&'static str>,
    /// The number of day-three values beside which some starter draws.
    pub draws: u32,
    /// The smallest region with this value, if the file counts the pairs of sides at its size.
    pub example: Option<Region>,
    /// Its smallest position in each ruleset that has one in the file, or `None` if the file has no tables
    /// of rulesets.
    pub smallest_positions: Option<Vec<SmallestPosition>>,
    /// The measures of a short game, or `None` for a loopy one.
    pub short: Option<ShortFacts>,
    /// The measures of a loopy game that is infinitesimally close to a short one, or `None` for any other.
    pub nearly_short: Result<Option<NearlyShortFacts>, Limit>,
    /// The facts about its onside.
    pub onside: SideFacts,
    /// The facts about its offside.
    pub offside: SideFacts,
    /// The texts by which the tables know it.
    stored_as: Vec<String>,
}

/// The measures of a short game. Each is either found, or holds the limit that it passed.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShortFacts {
    /// Its id in the table `games`, if it is born by day three and there is a file.
    pub game_id: Option<u32>,
    /// The day on which it is born.
    pub birthday: Result<u64, Limit>,
    /// Its outcome class.
    pub outcome: Outcome,
    /// The Left stop.
    pub left_stop: Result<Dyadic, Limit>,
    /// The Right stop.
    pub right_stop: Result<Dyadic, Limit>,
    /// The mean value.
    pub mean: Result<Dyadic, Limit>,
    /// The temperature.
    pub temperature: Result<Dyadic, Limit>,
    /// The atomic weight, if it has one.
    pub atomic_weight: Result<Option<Value>, Limit>,
    /// The reduced canonical form.
    pub reduced: Result<Value, Limit>,
}

/// The measures of a loopy game that is infinitesimally close to a short one, as `{6over|5*}` is.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearlyShortFacts {
    /// The mean value.
    pub mean: Dyadic,
    /// The temperature.
    pub temperature: Dyadic,
    /// The simplest short game that it is close to.
    pub reduced: Value,
}

impl NearlyShortFacts {
    fn measure(value: &Value) -> Result<Option<Self>, Limit> {
        let Some(reduced) = value.reduced()? else { return Ok(None) };
        let heat = value.mean()?.zip(value.temperature()?);
        Ok(heat.map(|(mean, temperature)| Self { mean, temperature, reduced }))
    }
}

impl ValueFacts {
    pub(super) fn is_stored_as(&self, text: &str) -> bool {
        self.stored_as.iter().any(|stored| stored == text)
    }

    /// Whether no fact is missing because of a limit.
    pub(super) fn is_complete(&self) -> bool {
        self.short.as_ref().is_none_or(ShortFacts::is_complete)
            && self.nearly_short.is_ok()
            && self.onside.is_complete()
            && self.offside.is_complete()
    }
}

impl ShortFacts {
    fn measure(short: Short<'_>, game_id: Option<u32>, outcome: Outcome) -> Self {
        let heat = short.thermograph().map(|found| (found.mean(), found.temperature()));
        Self {
            game_id,
            birthday: short.birthday(),
            outcome,
            left_stop: short.stop(Player::Left),
            right_stop: short.stop(Player::Right),
            mean: heat.map(|(mean, _)| mean),
            temperature: heat.map(|(_, temperature)| temperature),
            atomic_weight: short.atomic_weight(),
            reduced: short.reduced(),
        }
    }

    fn is_complete(&self) -> bool {
        [self.left_stop, self.right_stop, self.mean, self.temperature].iter().all(Result::is_ok)
            && self.birthday.is_ok()
            && self.atomic_weight.is_ok()
            && self.reduced.is_ok()
    }
}

impl Describer {
    pub(super) fn facts_of_value(&self, value: &Value) -> Result<ValueFacts, Error> {
        let value = self.database.with_fixed_names(value)?;
        let game = if value.is_finite() { if_covered(self.database.game(&value))? } else { None };
        let (game_id, outcome) = (game.as_ref().map(|game| game.id), value.onside().outcome());
        let short = value.short().map(|short| ShortFacts::measure(short, game_id, outcome));

        // If the two sides are one, whatever does not depend on which side it is gets found once.
        let is_one_sided = value.onside() == value.offside();
        let needs_key3 = self.with_key3 || !is_one_sided;
        let find = |side| self.examine(side, needs_key3);
        let of_onside = find(value.onside())?;
        let of_offside = if is_one_sided { of_onside.clone() } else { find(value.offside())? };
        let keys = of_onside.key3.as_ref().zip(of_offside.key3.as_ref());

        let nearly_short =
            if short.is_some() { Ok(None) } else { NearlyShortFacts::measure(&value) };

        let smallest = self.has_rulesets.then(|| self.database.stored_smallest_positions(&value));
        let mut stored_as = self.stored_names(&value)?;
        stored_as.extend(game.into_iter().flat_map(|game| [game.name, game.braces]));
        Ok(ValueFacts {
            known_as: self
                .known_as
                .iter()
                .find(|(_, known)| *known == value)
                .map(|&(name, _)| name),
            draws: keys.map_or(0, |(onside, offside)| onside.differences(offside)),
            example: if_covered(self.database.example(&value))?,
            smallest_positions: smallest.transpose()?,
            short,
            nearly_short,
            onside: self.facts_of_side(value.onside(), true, of_onside)?,
            offside: self.facts_of_side(value.offside(), false, of_offside)?,
            stored_as,
            value,
        })
    }

    /// The names by which the tables of sides know a value.
    fn stored_names(&self, value: &Value) -> Result<Vec<String>, Error> {
        let mut names = Vec::new();
        if let Some(Ok(id)) = value.stopper().map(|side| self.database.side_id(side)) {
            names.push(self.database.side_name(id)?.to_owned());
        } else if self.has_six_positions {
            let row = if_covered(self.database.six_position_side(value.onside()))?;
            names.extend(row.map(|row| row.name));
        }
        if let Some(stopper) = value.stopper().filter(|_| self.has_seven_positions) {
            let row = if_covered(self.database.seven_position_stopper(stopper))?;
            names.extend(row.map(|row| row.name));
        }
        Ok(names)
    }
}
