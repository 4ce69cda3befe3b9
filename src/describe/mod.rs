//! All that can be said of a game, from the file and by computing. It is what `onside show` prints.
//!
//! Get a [`Describer`] from [`Database::describer`], and give it a game in any notation. The
//! [`Description`] says how the text was read, and has the [`Facts`].
//!
//! # Example: find the temperature of a game, and who wins it
//!
//! ```
//! use onside::describe::Facts;
//! use onside::{Database, Dyadic, Player, Winner};
//!
//! let description = Database::empty().describer()?.describe("{3|1} + *")?;
//! assert_eq!(description.winner(Player::Right)?, Winner::Left);
//!
//! let Facts::Value(facts) = &description.facts else { panic!("this sum is small") };
//! assert_eq!(facts.value.to_string(), "{3*|1*}");
//! assert_eq!(facts.short.as_ref().unwrap().temperature?, Dyadic::from(1));
//! # Ok::<(), onside::Error>(())
//! ```

mod kos;
mod reading;
mod side;
mod sum;
mod value;

use std::fmt;
use std::sync::Arc;

use onside_core::unstable::{
    KnownBoards, as_one_answer, current_budget, sum_with_boards, with_known_boards, with_own_budget,
};
use rustc_hash::FxHashMap;

use self::kos::KoFacts;
pub use self::kos::{Heat, PartFacts};
use self::reading::{Moves, Reading};
pub use self::side::SideFacts;
pub use self::sum::SumFacts;
pub use self::value::{NearlyShortFacts, ShortFacts, ValueFacts};
use crate::{
    Database, Error, KoError, KoThermograph, Limit, Player, Region, SideId, Sum, Value, Winner,
    with_budget, with_shared_budget,
};

/// How many values a describer remembers. It is enough for every pair of sides at four positions.
const MAX_REMEMBERED: usize = 8000;

/// How a text was read, and what is known of the game that it stands for.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Description {
    /// Whether the file has the game just as it was written: as the label of a region of up to four
    /// positions, as a name or a brace form in the tables, or as a board whose parts are in the tables of
    /// rulesets. Otherwise the value was computed, and was then linked to what is stored.
    pub is_stored: bool,
    /// The game as a region, if it is a graph of up to eight positions.
    pub region: Option<Region>,
    /// If the text was a region's label, whether alternating play in that region must end.
    pub is_stopper: Option<bool>,
    /// The ids of the region's onside and offside, if there is a region and the file has its sides.
    pub side_ids: Option<(SideId, SideId)>,
    /// What is known of the game.
    pub facts: Facts,
    /// If play can come to a cycle, the thermograph of the moves as they were written, or why there is none.
    pub ko: Option<Result<KoThermograph, KoError>>,
    /// The parts of a sum, hottest first, if one of them has a ko or a temperature above 0. Those with no
    /// temperature come last.
    pub parts: Vec<PartFacts>,
}

/// What is known of a game, which depends on whether its value was found.
#[derive(Debug, Clone, PartialEq)]
pub enum Facts {
    /// The value was found.
    Value(Arc<ValueFacts>),
    /// The value is past a limit, and the game is a sum of short games, or has a board or a ko.
    LargeSum(SumFacts),
}

impl Description {
    fn of(facts: Facts) -> Self {
        let (region, is_stopper, side_ids, ko) = (None, None, None, None);
        Self { is_stored: false, region, is_stopper, side_ids, facts, ko, parts: Vec::new() }
    }

    /// Who wins when `starter` moves first. This is often known even where the value is not.
    ///
    /// # Errors
    ///
    /// If the value was not found, and the search for the winner passed a limit too.
    pub fn winner(&self, starter: Player) -> Result<Winner, Limit> {
        match (&self.facts, starter) {
            (Facts::Value(facts), _) => Ok(facts.value.winner(starter)),
            (Facts::LargeSum(facts), Player::Left) => facts.left_first,
            (Facts::LargeSum(facts), Player::Right) => facts.right_first,
        }
    }
}

/// Describes games. Get one from [`Database::describer`].
///
/// It remembers the values of the regions that it has met, so one describer is far quicker over many
/// games than a new one for each. It asks only once which collections the file has, so make a new
/// one after the file is built again.
pub struct Describer {
    database: Database,
    /// The most positions at which the file counts the sides, unless it has no sides at all.
    largest_size: Option<u32>,
    has_six_positions: bool,
    has_seven_positions: bool,
    has_rulesets: bool,
    known_boards: KnownBoards,
    with_key3: bool,
    komaster: Option<Player>,
    /// The values with two sides that have names of their own.
    known_as: [(&'static str, Value); 3],
    remembered: FxHashMap<(SideId, SideId), Arc<ValueFacts>>,
}

impl Database {
    /// A describer that uses what this database stores. That of [`Database::empty`] computes what it
    /// can, and leaves out the rest. The module [`describe`](crate::describe) has an example.
    pub fn describer(&self) -> Result<Describer, Error> {
        let read = |name: &str| with_own_budget(|| name.parse()).expect("it is built in");
        let database = self.clone();
        Ok(Describer {
            database: self.clone(),
            largest_size: self.holds("sides")?.then(|| self.largest_size()).transpose()?,
            has_six_positions: self.holds("six_position_sides")?,
            has_seven_positions: self.holds("seven_position_stoppers")?,
            has_rulesets: self.holds("rulesets")?,
            known_boards: Arc::new(move || Box::new(database.known_positions())),
            with_key3: false,
            komaster: None,
            known_as: ["dud", "tis", "tisn"].map(|name| (name, read(name))),
            remembered: FxHashMap::default(),
        })
    }
}

impl Describer {
    /// Sets whether to give each side's [`key3`](SideFacts::key3). The default is not to, since the
    /// key of a large game takes time.
    #[must_use]
    pub fn with_key3(self, with_key3: bool) -> Self {
        Self { with_key3, remembered: FxHashMap::default(), ..self }
    }

    /// Sets who may retake a ko at once, in a description's [`ko`](Description::ko) and its parts. The
    /// default is nobody.
    #[must_use]
    pub fn with_komaster(self, komaster: Option<Player>) -> Self {
        Self { komaster, ..self }
    }

    /// Describes a game, which may be in any notation.
    ///
    /// The whole description is one answer, and has the budget that [`with_budget`] sets. A fact that
    /// is past a limit holds that [`Limit`] in place of its value, and the other facts are still given.
    /// If the value of a game with a board is past the budget, the search for its winners gets a second one.
    /// The ko and the parts have one of their own too.
    ///
    /// # Errors
    ///
    /// [`Error::Parse`] if the text is no game, or if its value is past a limit and nothing else can be
    /// said of it. [`Error::Limit`] if the value of a region is past a limit. Any error in reading the
    /// file.
    ///
    /// # Example: find who wins a sum whose value is past the budget
    ///
    /// ```
    /// use onside::describe::Facts;
    /// use onside::{Database, Limit, Player, Winner, with_budget};
    ///
    /// let sum = "{0,^*,{1|0,*}|0,*} + {0|-1,-1*} + {1,1*|^*,{1|*}} + {^*,{1|*}|-1*} + {1/2|{*|-1}}
    ///     + {0,{1|0}|-1/2,{0|-1}} + {1,{1|0,*}|+-1,v*,v} + {1,1*|{*|-1}} + {1,1*|{0|-1},v}";
    /// let mut describer = Database::empty().describer()?;
    /// let description = with_budget(40_000_000, || describer.describe(sum))?;
    ///
    /// let Facts::LargeSum(facts) = &description.facts else { panic!("the value is out of reach") };
    /// assert_eq!(facts.limit, Limit::Work(40_000_000));
    /// assert_eq!(description.winner(Player::Left)?, Winner::Left);
    /// # Ok::<(), onside::Error>(())
    /// ```
    pub fn describe(&mut self, text: &str) -> Result<Description, Error> {
        with_known_boards(Arc::clone(&self.known_boards), || self.describe_with_known_boards(text))
    }

    fn describe_with_known_boards(&mut self, text: &str) -> Result<Description, Error> {
        let reading = with_another_budget(|| Reading::of(text));
        let kos = with_another_budget(|| KoFacts::of(&reading.moves, self.komaster));
        let found = as_one_answer(|| self.describe_value(text, &reading));
        let description = match found {
            Err(Error::Parse(error)) => {
                let search = |limit| match &reading.moves {
                    Moves::Sum(sum) if kos.has_ko() => Some(SumFacts::of_kos(sum, limit)),
                    _ => SumFacts::of_boards(&sum_with_boards(text)?, limit),
                };
                let facts = with_another_budget(|| error.limit().and_then(search));
                Description::of(Facts::LargeSum(facts.ok_or(error)?))
            }
            other => other?,
        };
        let ko = match (reading.moves, &description.facts) {
            (Moves::Unknown(error), Facts::Value(facts)) if facts.short.is_none() => {
                Some(Err(error))
            }
            _ => kos.ko,
        };
        Ok(Description { ko, parts: kos.parts, ..description })
    }

    /// All but the ko and the parts.
    fn describe_value(&mut self, text: &str, reading: &Reading) -> Result<Description, Error> {
        let (written, region) = (text.trim(), reading.region);
        let (labelled, sum) = match &reading.moves {
            Moves::Label(region) => (Some(*region), None),
            Moves::Sum(sum) => (None, Some(sum)),
            Moves::Unknown(_) => (None, None),
        };
        let stored_board = self.stored_board(written);
        let (side_ids, facts) = match (region, &stored_board) {
            (Some(region), _) => {
                let side_ids = if_covered(self.database.sides(region))?;
                (side_ids, Facts::Value(self.facts_of_region(region, side_ids)?))
            }
            (None, Some(value)) => (None, Facts::Value(Arc::new(self.facts_of_value(value)?))),
            (None, None) => (None, self.facts_of_text(text, sum)?),
        };
        let is_stored_label =
            self.largest_size.is_some() && labelled.is_some_and(|region| region.positions() <= 4);
        let is_stored = is_stored_label
            || stored_board.is_some()
            || matches!(&facts, Facts::Value(facts) if facts.is_stored_as(written));
        let is_stopper = labelled.map(Region::is_stopper);
        Ok(Description { is_stored, region, is_stopper, side_ids, ..Description::of(facts) })
    }

    /// The value of a text that is just one board, if that can be read from the file.
    fn stored_board(&self, text: &str) -> Option<Value> {
        let may_be_stored = self.has_rulesets && text.ends_with(')');
        self.database.position_value(&may_be_stored.then(|| text.parse().ok())??).ok()
    }

    fn facts_of_region(
        &mut self,
        region: Region,
        side_ids: Option<(SideId, SideId)>,
    ) -> Result<Arc<ValueFacts>, Error> {
        if let Some(known) = side_ids.and_then(|ids| self.remembered.get(&ids)) {
            return Ok(Arc::clone(known));
        }
        let facts = Arc::new(self.facts_of_value(&self.database.value(region)?)?);
        // A later call may have the budget to find what this one could not.
        if let Some(ids) = side_ids.filter(|_| facts.is_complete()) {
            if self.remembered.len() == MAX_REMEMBERED {
                self.remembered.clear();
            }
            self.remembered.insert(ids, Arc::clone(&facts));
        }
        Ok(facts)
    }

    fn facts_of_text(&self, text: &str, sum: Option<&Sum>) -> Result<Facts, Error> {
        // The parts of a sum may still say who wins, where the whole is too large to write down. So
        // its value may not take all of the budget.
        let budget = current_budget();
        let short_sum = with_budget(budget / 16, || {
            let sum = sum.filter(|sum| sum.parts().len() > 1)?;
            Some((sum.mean().ok()??, sum))
        });
        let steps = if short_sum.is_some() { budget / 4 * 3 } else { budget };
        let error = match with_budget(steps, || text.parse::<Value>()) {
            Ok(value) => return Ok(Facts::Value(Arc::new(self.facts_of_value(&value)?))),
            Err(error) => error,
        };
        let (limit, (mean, sum)) = match (error.limit(), short_sum) {
            (Some(Limit::Work(_)), Some(short_sum)) => (Limit::Work(budget), short_sum),
            (Some(limit @ Limit::Values(_)), Some(short_sum)) => (limit, short_sum),
            _ => return Err(error.into()),
        };
        Ok(Facts::LargeSum(SumFacts::of_short_sum(sum, mean, limit)))
    }
}

impl fmt::Debug for Describer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Describer").field("database", &self.database).finish_non_exhaustive()
    }
}

/// Does some work beside the value. If that shared its budget, it would have less here than anywhere else.
fn with_another_budget<T>(work: impl FnOnce() -> T) -> T {
    let steps = current_budget();
    with_own_budget(|| with_shared_budget(steps, work))
}

/// What a lookup finds, or `None` if the file does not hold it.
fn if_covered<T>(lookup: Result<T, Error>) -> Result<Option<T>, Error> {
    match lookup {
        Err(Error::NotCovered(_)) => Ok(None),
        other => other.map(Some),
    }
}
