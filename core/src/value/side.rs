//! One side of a value.

use std::borrow::Cow;
use std::fmt;
use std::ops::Neg;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{SideError, Stability};
use crate::budget::{Budget, with_own_budget};
use crate::limit::Limit;
use crate::loopy::{Form, Key, Key2, LoopySide, Onside, Stop, Store, Varieties, games};
use crate::notation::{Style, side_to_notation};
use crate::outcome::{Outcome, Player, Relation, relation_of};
use crate::short::{Arena, Dyadic, GameId, Serial, Standalone};

/// Whether a side is equal to a stopper.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StopperForm {
    /// It is, and it is given as its canonical stopper.
    Canonical,
    /// It is equal to no stopper, and it is given as a simplified graph.
    None,
}

/// The onside or the offside of a game: how it acts once endless play is given to one player.
///
/// Nearly every side is a canonical stopper, and then equal sides are `==` and print alike. Two
/// onsides (or two offsides) without a stopper form are `==` if exact comparison finds them equal,
/// though their simplified graphs may print differently. For such a side of six positions,
/// `Database::with_fixed_names` in `onside` gives the one name that the database has.
///
/// A method that is defined only for stoppers gives [`SideError::NoStopperForm`] for any other side.
///
/// # Example: take the two sides of a loopy game
///
/// ```
/// use onside_core::{Outcome, Value};
///
/// let game: Value = "a={b|}; b={|a}".parse()?;
/// assert_eq!(game.onside().to_string(), "1");
/// assert_eq!(game.offside().to_string(), "0");
/// assert_eq!((game.onside().outcome(), game.offside().outcome()), (Outcome::L, Outcome::P));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Side(pub(crate) Kind);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Short(Standalone),
    Loopy(Arc<LoopySide>),
}

impl Side {
    /// The side with the players exchanged. The negative of an onside is an offside.
    #[must_use]
    pub fn negative(&self) -> Self {
        if let Kind::Loopy(side) = &self.0
            && let Some(endless) = side.endless
        {
            return Self::loopy(side.form.negative(), Some(endless.opponent()), side.serial);
        }
        let remembered = |store: &mut Store| {
            let negative = store.adopt_negative(self)?;
            store.side(negative)
        };
        let negative = with_own_budget(|| Store::answer(remembered));
        negative.unwrap_or_else(|_| self.mirrored())
    }

    /// Whether this side equals a stopper.
    ///
    /// # Example: find where play comes to a number
    ///
    /// ```
    /// use onside_core::{Dyadic, Player, Stop, Value};
    ///
    /// let game: Value = "{6over|5*}".parse()?;
    /// assert_eq!(game.onside().stop(Player::Left), Some(Stop::Over(Dyadic::from(6))));
    /// assert_eq!(game.onside().stop(Player::Right), Some(Stop::Number(Dyadic::from(5))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stopper_form(&self) -> StopperForm {
        self.endless().map_or(StopperForm::Canonical, |_| StopperForm::None)
    }

    /// Whether this is a short game, with no cycle at all.
    pub fn is_finite(&self) -> bool {
        self.as_short().is_some()
    }

    /// A player's options in the canonical form, simplest first, if the side is a stopper.
    pub fn options(&self, player: Player) -> Option<Vec<Self>> {
        match &self.0 {
            Kind::Short(game) => match game.number() {
                Some(x) => x.options()[player].iter().map(|&y| Self::of_number(y).ok()).collect(),
                None => {
                    Some(game.options(player).iter().cloned().map(Kind::Short).map(Self).collect())
                }
            },
            Kind::Loopy(side) => side.endless.is_none().then(|| {
                let options = side.form.positions().options(0, player).iter();
                options.map(|&option| Self::of_stopper(side.form.started_at(option))).collect()
            }),
        }
    }

    /// The outcome class of the side played alone.
    pub fn outcome(&self) -> Outcome {
        self.key2_bits().0.outcome(0)
    }

    /// The outcomes beside the 22 values born by day two.
    pub fn key2(&self) -> Key {
        self.key2_bits().to_key()
    }

    /// The outcomes beside the 1,474 values born by day three.
    pub fn key3(&self) -> Key {
        Key::day_three(&self.form().graph_for_keys(), self.endless().unwrap_or(Player::Left))
    }

    /// The stop when `starter` moves first, if the side is a stopper.
    ///
    /// A game that is a [`Stop`] is both its own stops. Any other has as its Left stop the greatest
    /// Right stop of its Left options, and as its Right stop the least Left stop of its Right options.
    pub fn stop(&self, starter: Player) -> Option<Stop> {
        if let Some(game) = self.as_short() {
            return Some(Stop::Number(game.outline().stops.numbers()[starter]));
        }
        (self.stopper_form() == StopperForm::Canonical)
            .then(|| Stop::of_stopper(&self.form(), starter))
    }

    /// The exact order of two sides.
    ///
    /// # Errors
    ///
    /// If one is an onside and one an offside and neither is a stopper, or past a limit.
    pub fn compare(&self, other: &Self) -> Result<Relation, SideError> {
        let (sides, endless) = match self.favours(Player::Left) && other.favours(Player::Left) {
            true => ([self, other], Player::Left),
            false => ([other, self], Player::Right),
        };
        Self::of_onsides(sides, endless, |store, [g, h]| {
            Ok(relation_of(store.at_least(g, h)?, store.at_least(h, g)?))
        })
    }

    /// The onside of the sum.
    ///
    /// # Example: find both sides of a sum
    ///
    /// ```
    /// let (over, under): (onside_core::Value, onside_core::Value) = ("over".parse()?, "under".parse()?);
    /// assert_eq!(&over.onside().upsum(under.onside())?, over.onside());
    /// assert_eq!(&over.onside().downsum(under.onside())?, under.onside());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If either is an offside with no stopper form, or past a limit.
    pub fn upsum(&self, other: &Self) -> Result<Self, SideError> {
        Self::of_onsides([self, other], Player::Left, |store, [g, h]| {
            store.sum(g, h).and_then(|sum| store.side(sum))
        })
    }

    /// The offside of the sum.
    ///
    /// # Errors
    ///
    /// If either is an onside with no stopper form, or past a limit.
    pub fn downsum(&self, other: &Self) -> Result<Self, SideError> {
        Self::of_onsides([self, other], Player::Right, |store, [g, h]| {
            store.sum(g, h).and_then(|sum| store.negative_side(sum))
        })
    }

    /// Whether adding `other` to this stopper leaves both sides as they are.
    ///
    /// # Example: find what makes no difference beside `over`
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// let [over, up, half]: [Value; 3] = ["over".parse()?, "^".parse()?, "1/2".parse()?];
    /// assert!(over.onside().absorbs(up.onside())?);
    /// assert!(!over.onside().absorbs(half.onside())?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn absorbs(&self, other: &Self) -> Result<bool, SideError> {
        Self::of_stoppers([self, other], |store, [g, h]| store.absorbs(g, h))
    }

    /// Whether this stopper absorbs itself: `G + G = G`.
    pub fn is_idempotent(&self) -> Result<bool, SideError> {
        self.absorbs(self)
    }

    /// The degree of loopiness of a stopper: its upsum with its negative. It is 0 just for short games.
    ///
    /// # Example: measure how loopy a stopper is
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// let (loopy, short): (Value, Value) = ("3under".parse()?, "{3|1}".parse()?);
    /// assert_eq!(loopy.onside().degree()?.to_string(), "over");
    /// assert_eq!(short.onside().degree()?.to_string(), "0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn degree(&self) -> Result<Self, SideError> {
        Self::of_stoppers([self], |store, [g]| {
            store.degree(g).and_then(|degree| store.side(degree))
        })
    }

    /// The variety of a stopper: the one value of its two varieties, if it is stable. Where there is
    /// none, [`Side::stability`] tells why.
    ///
    /// # Example: tell apart two stoppers of one degree
    ///
    /// ```
    /// use onside_core::Value;
    ///
    /// let (over, under): (Value, Value) = ("1over".parse()?, "1under".parse()?);
    /// assert_eq!(over.onside().degree()?, under.onside().degree()?);
    /// assert_eq!(over.onside().variety()?.expect("it is stable").to_string(), "over");
    /// assert_eq!(under.onside().variety()?.expect("it is stable").to_string(), "under");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn variety(&self) -> Result<Option<Self>, SideError> {
        Self::of_stoppers([self], |store, [g]| match store.varieties(g)? {
            Varieties::Both { upsum, downsum } if store.are_equal(upsum, downsum)? => {
                store.side(upsum).map(Some)
            }
            _ => Ok(None),
        })
    }

    /// Both varieties of a stopper, or `None` if its degree is not an idempotent stopper.
    ///
    /// # Example: confirm that a stopper is unstable
    ///
    /// ```
    /// let game: onside_core::Value = "{{0|^<on>}|0,upon*}".parse()?;
    /// let stability = game.onside().stability()?.expect("its degree is idempotent");
    /// assert!(!stability.is_stable());
    /// assert_eq!(stability.downsum_variety.to_string(), format!("{{{game}|0}}"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If this side, or a sum in either variety, has no stopper form, or past a limit.
    pub fn stability(&self) -> Result<Option<Stability>, SideError> {
        Self::of_stoppers([self], |store, [g]| {
            Ok(match store.varieties(g)? {
                Varieties::DegreeIsNotIdempotent => Ok(None),
                Varieties::NoStopperForm => Err(SideError::NoStopperForm),
                Varieties::Both { upsum, downsum } => Ok(Some(Stability {
                    upsum_variety: store.side(upsum)?,
                    downsum_variety: store.side(downsum)?,
                })),
            })
        })?
    }

    /// The side as text in `style`. It fails as [`Value::to_notation`](super::Value::to_notation) does.
    pub fn to_notation(&self, style: Style) -> Result<String, Limit> {
        side_to_notation(self, style)
    }
}

// How the rest of the crate makes and reads sides.
impl Side {
    pub(crate) fn loopy(form: Form, endless: Option<Player>, serial: Serial) -> Self {
        Self(Kind::Loopy(Arc::new(LoopySide::new(form, endless, serial))))
    }

    /// From a form that is a canonical stopper.
    pub(crate) fn of_stopper(form: Form) -> Self {
        Self::of_form(form, None).expect("a form that came from an arena fits in an empty one")
    }

    /// From the form of a side, and who wins its endless play if it equals no stopper.
    pub(crate) fn of_form(form: Form, endless: Option<Player>) -> Result<Self, Limit> {
        if !form.is_finite() {
            return Ok(Self::loopy(form, endless, Serial::new()));
        }
        let arena = &mut Arena::new(Budget::unlimited());
        let games = games(form.positions(), form.numbers(), arena, Arena::intern)?;
        Ok(Self::of_game(arena, games[0].expect("the start leads to no cycle")))
    }

    pub(crate) fn of_game(arena: &Arena, game: GameId) -> Self {
        Self(Kind::Short(arena.standalone(game)))
    }

    pub(crate) fn of_number(x: Dyadic) -> Result<Self, Limit> {
        let side =
            |store: &mut Store| store.arena.number(x).map(|x| Self::of_game(&store.arena, x));
        with_own_budget(|| Store::answer(side))
    }

    pub(crate) fn endless(&self) -> Option<Player> {
        if let Kind::Loopy(side) = &self.0 { side.endless } else { None }
    }

    /// Whether this is a stopper, or else gives endless play to `player`.
    pub(crate) fn favours(&self, player: Player) -> bool {
        self.endless() != Some(player.opponent())
    }

    pub(crate) fn as_short(&self) -> Option<&Standalone> {
        if let Kind::Short(game) = &self.0 { Some(game) } else { None }
    }

    pub(crate) fn form(&self) -> Cow<'_, Form> {
        match &self.0 {
            Kind::Short(game) => Cow::Owned(Form::of_short(game)),
            Kind::Loopy(side) => Cow::Borrowed(&side.form),
        }
    }

    /// The negative of a stopper, from its form alone. This is quicker if it is wanted only once.
    pub(crate) fn mirrored(&self) -> Self {
        Self::of_stopper(self.form().negative())
    }

    pub(crate) fn key2_bits(&self) -> Key2 {
        match &self.0 {
            Kind::Short(game) => Key2(game.outline().wins.unpacked()),
            Kind::Loopy(side) => side.key2,
        }
    }

    /// Works out one answer about some stoppers.
    fn of_stoppers<T, const N: usize>(
        sides: [&Self; N],
        find: impl Fn(&mut Store, [Onside; N]) -> Result<T, Limit>,
    ) -> Result<T, SideError> {
        if sides.iter().any(|side| side.stopper_form() == StopperForm::None) {
            return Err(SideError::NoStopperForm);
        }
        Self::of_onsides(sides, Player::Left, find)
    }

    /// Works out one answer about some onsides, or for Right about the negatives of some offsides.
    fn of_onsides<T, const N: usize>(
        sides: [&Self; N],
        endless: Player,
        find: impl Fn(&mut Store, [Onside; N]) -> Result<T, Limit>,
    ) -> Result<T, SideError> {
        if !sides.iter().all(|side| side.favours(endless)) {
            return Err(SideError::NoStopperForm);
        }
        let adopt = if endless == Player::Left { Store::adopt } else { Store::adopt_negative };
        Ok(Store::answer(|store| {
            let mut onsides = [Onside::ZERO; N];
            for (onside, side) in onsides.iter_mut().zip(sides) {
                *onside = adopt(store, side)?;
            }
            find(store, onsides)
        })?)
    }
}

impl fmt::Debug for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Side({self})")
    }
}

impl Neg for Side {
    type Output = Side;

    fn neg(self) -> Side {
        self.negative()
    }
}

impl Neg for &Side {
    type Output = Side;

    fn neg(self) -> Side {
        self.negative()
    }
}
