//! One side of a value.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::compare::onsides_equal;
use super::form::Form;
use super::graph::Graph;
use super::key::{Key, Key2};
use super::region::Region;
use super::store::{Onside, Store};
use crate::limit::{Budget, Limit};
use crate::outcome::{Outcome, Player};
use crate::short::{Arena, Dyadic, GameId};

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
#[derive(Debug, Clone)]
pub struct Side {
    form: Form,
    stopper: StopperForm,
    /// Who wins endless play. It makes no difference to a stopper.
    endless: Player,
}

impl Side {
    /// From a form that is a canonical stopper.
    pub(super) fn of_stopper(form: Form) -> Self {
        Self { form, stopper: StopperForm::Canonical, endless: Player::Left }
    }

    pub(crate) fn of_game(arena: &Arena, game: GameId) -> Self {
        Self::of_stopper(Form::of_game(arena, game))
    }

    pub(crate) fn of_onside(store: &mut Store, onside: Onside) -> Result<Self, Limit> {
        let stopper =
            if store.is_stopper(onside) { StopperForm::Canonical } else { StopperForm::None };
        Ok(Self { form: store.form(onside)?, stopper, endless: Player::Left })
    }

    /// From a region that is a canonical stopper.
    pub(crate) fn of_canonical_region(region: Region) -> Self {
        Self::of_stopper(Form::of_graph(&region.graph().started_at(0)))
    }

    /// The onside of a region that is known to equal no stopper, given as the region's own graph.
    pub(crate) fn of_region_with_no_stopper_form(region: Region) -> Self {
        let form = Form::of_graph(&region.graph().started_at(0));
        Self { form, stopper: StopperForm::None, endless: Player::Left }
    }

    /// The onside of a graph.
    pub(crate) fn of_graph(graph: &Graph) -> Result<Self, Limit> {
        let store = &mut Store::new(Budget::unlimited());
        let onside = store.onside(graph)?;
        Self::of_onside(store, onside)
    }

    /// Whether this is a stopper, or else gives endless play to `player`.
    pub(crate) fn favours(&self, player: Player) -> bool {
        self.stopper == StopperForm::Canonical || self.endless == player
    }

    /// A stopper or an onside, to be worked on in `store`.
    pub(crate) fn to_onside(&self, store: &mut Store) -> Result<Onside, Limit> {
        match self.stopper {
            StopperForm::Canonical => store.adopt(&self.form),
            StopperForm::None => store.onside(&self.form.graph()?),
        }
    }

    pub(crate) fn form(&self) -> &Form {
        &self.form
    }

    /// The side's own graph as a region, if it is small enough.
    pub(crate) fn region(&self) -> Option<Region> {
        Region::of_graph(&self.form.graph().ok()?)
    }

    /// The side with the players exchanged. The negative of an onside is an offside.
    #[must_use]
    pub fn negative(&self) -> Self {
        Self { form: self.form.negative(), stopper: self.stopper, endless: self.endless.opponent() }
    }

    /// Whether this is given as a canonical stopper, and if not, why.
    pub fn stopper_form(&self) -> StopperForm {
        self.stopper
    }

    /// Whether this is a short game, with no cycle at all.
    pub fn is_finite(&self) -> bool {
        self.form.is_finite()
    }

    /// A player's options in the canonical form, simplest first, if the side is a stopper.
    pub fn options(&self, player: Player) -> Option<Vec<Self>> {
        let forms: Vec<Form> = match self.form.number(0) {
            Some(x) => x.options()[player].map(Form::of_number).into_iter().collect(),
            None => {
                let options = self.form.positions().options(0, player);
                options.iter().map(|&option| self.form.started_at(option)).collect()
            }
        };
        (self.stopper == StopperForm::Canonical)
            .then(|| forms.into_iter().map(Self::of_stopper).collect())
    }

    /// The most moves in a cycle of the side's graph that repeats no position: 0 for a short game, and
    /// 1 if its only cycles are passes. It tries every path, so it is for the few positions of a region.
    pub(crate) fn longest_cycle(&self) -> u32 {
        fn extending(graph: &Graph, path: &mut Vec<usize>) -> u32 {
            let mut longest = 0;
            for &option in graph.all_options(path[path.len() - 1]) {
                if option == path[0] {
                    longest = longest.max(path.len() as u32);
                } else if !path.contains(&option) {
                    path.push(option);
                    longest = longest.max(extending(graph, path));
                    path.pop();
                }
            }
            longest
        }
        let graph = self.form.positions();
        (0..graph.len()).map(|start| extending(graph, &mut vec![start])).max().unwrap_or(0)
    }

    /// The outcome class of the side played alone.
    pub fn outcome(&self) -> Outcome {
        self.key2().outcomes()[0]
    }

    /// The outcomes beside the 22 values born by day two.
    pub fn key2(&self) -> Key {
        self.key2_bits().to_key()
    }

    /// The outcomes beside the 1,474 values born by day three.
    pub fn key3(&self) -> Key {
        Key::day_three(&self.graph_for_keys(), self.endless)
    }

    pub(crate) fn key2_bits(&self) -> Key2 {
        Key2::of_graph(&self.graph_for_keys(), self.endless)
    }

    /// A key depends only on the keys of the options, so large numbers can give way to small ones.
    fn graph_for_keys(&self) -> Graph {
        self.form.open_numbers(Dyadic::coarsened, usize::MAX).expect("no limit was set")
    }

    fn equals_by_comparison(&self, other: &Self) -> Result<bool, Limit> {
        let (g, h) = (self.form.graph()?, other.form.graph()?);
        match self.endless {
            Player::Left => onsides_equal(&g, &h, &mut Budget::unlimited()),
            Player::Right => onsides_equal(&g.negative(), &h.negative(), &mut Budget::unlimited()),
        }
    }
}

impl PartialEq for Side {
    fn eq(&self, other: &Self) -> bool {
        match [self, other].map(|side| side.stopper == StopperForm::Canonical) {
            [true, true] => self.form == other.form,
            [false, false] => {
                self.endless == other.endless && self.equals_by_comparison(other) == Ok(true)
            }
            _ => false,
        }
    }
}

impl Eq for Side {}

impl Hash for Side {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.stopper {
            StopperForm::Canonical => self.form.hash(state),
            StopperForm::None => self.key2_bits().hash(state),
        }
    }
}
