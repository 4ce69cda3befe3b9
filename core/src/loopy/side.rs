//! One side of a value.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fingerprint::hash_onside;
use super::form::{Form, games};
use super::graph::Graph;
use super::key::{Key, Key2};
use super::region::Region;
use super::store::Store;
use crate::budget::{Budget, with_own_budget};
use crate::limit::Limit;
use crate::outcome::{Outcome, Player};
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
/// though their simplified graphs may print differently:
/// `Database::with_fixed_names` in `onside` makes those of six positions alike.
///
/// An operation that is for stoppers gives [`SideError::NoStopperForm`](crate::SideError) on any other
/// side, and each can pass a [`Limit`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Side(pub(super) Kind);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Short(Standalone),
    Loopy(Arc<LoopySide>),
}

pub(super) struct LoopySide {
    pub form: Form,
    /// Who wins endless play, if the side equals no stopper. To a stopper it makes no difference.
    pub endless: Option<Player>,
    /// What stores know it by.
    pub serial: Serial,
    key2: Key2,
}

impl Side {
    pub(super) fn loopy(form: Form, endless: Option<Player>, serial: Serial) -> Self {
        let key2 = Key2::of_graph(&graph_for_keys(&form), endless.unwrap_or(Player::Left));
        Self(Kind::Loopy(Arc::new(LoopySide { form, endless, serial, key2 })))
    }

    /// From a form that is a canonical stopper.
    fn of_stopper(form: Form) -> Self {
        Self::of_form(form, None).expect("a form that came from an arena fits in an empty one")
    }

    /// From the form of a side, and who wins its endless play if it equals no stopper.
    pub(super) fn of_form(form: Form, endless: Option<Player>) -> Result<Self, Limit> {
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

    /// From a region that is a canonical stopper.
    pub(crate) fn of_canonical_region(region: Region) -> Self {
        Self::of_stopper(Form::of_graph(&region.graph().started_at(0)))
    }

    /// The onside of a region that is known to equal no stopper, given as the region's own graph.
    pub(crate) fn of_region_with_no_stopper_form(region: Region) -> Self {
        let form = Form::of_graph(&region.graph().started_at(0));
        Self::loopy(form, Some(Player::Left), Serial::new())
    }

    /// The onside of a graph. A census asks once for each side, so the thread need not remember it.
    pub(crate) fn of_graph(graph: &Graph) -> Result<Self, Limit> {
        let onside = |store: &mut Store| store.onside(graph).and_then(|found| store.side(found));
        with_own_budget(|| Store::answer_afresh(onside))
    }

    pub(super) fn endless(&self) -> Option<Player> {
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

    /// The canonical form as a region, if the side is a stopper of at most so many positions in full.
    pub(crate) fn small_form(&self, most: usize) -> Option<Region> {
        let is_near = self.as_short().is_none_or(|game| game.birthday() < most as u64);
        let form = (is_near && self.endless().is_none()).then(|| self.form())?;
        Region::of_graph(&form.open_numbers(|x| x, most).ok()?)
    }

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

    /// The negative of a stopper, from its form alone. This is quicker if it is wanted only once.
    pub(crate) fn mirrored(&self) -> Self {
        Self::of_stopper(self.form().negative())
    }

    /// Whether this is given as a canonical stopper, and if not, why.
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
        Key::day_three(&graph_for_keys(&self.form()), self.endless().unwrap_or(Player::Left))
    }

    pub(crate) fn key2_bits(&self) -> Key2 {
        match &self.0 {
            Kind::Short(game) => Key2(game.outline().wins.unpacked()),
            Kind::Loopy(side) => side.key2,
        }
    }
}

/// A key depends only on the keys of the options, so large numbers can give way to small ones.
fn graph_for_keys(form: &Form) -> Graph {
    form.open_numbers(Dyadic::coarsened, usize::MAX).expect("no limit was set")
}

impl fmt::Debug for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Side({self})")
    }
}

impl PartialEq for LoopySide {
    fn eq(&self, other: &Self) -> bool {
        let by_comparison = || {
            let mut store = Store::new(Budget::unlimited());
            let (g, h) = (store.adopt_loopy(self)?, store.adopt_loopy(other)?);
            store.are_equal(g, h)
        };
        (self.endless, self.key2) == (other.endless, other.key2)
            && (self.form == other.form || self.endless.is_some() && by_comparison() == Ok(true))
    }
}

impl Eq for LoopySide {}

impl Hash for LoopySide {
    fn hash<H: Hasher>(&self, state: &mut H) {
        if self.endless.is_none() {
            return self.form.hash(state);
        }
        self.key2.hash(state);
        // A side that passes a limit here does so in `eq` too, and then equals only its own form.
        let mut store = Store::new(Budget::unlimited());
        if let Ok(form) = store.adopt_loopy(self).and_then(|onside| store.form(onside)) {
            hash_onside(&form, state);
        }
    }
}
