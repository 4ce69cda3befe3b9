//! What a side with a cycle holds, and when two of them are equal.

use std::hash::{Hash, Hasher};

use super::fingerprint::hash_onside;
use super::form::Form;
use super::key::Key2;
use super::store::Store;
use crate::budget::Budget;
use crate::outcome::Player;
use crate::short::Serial;

pub(crate) struct LoopySide {
    pub form: Form,
    /// Who wins endless play, if the side equals no stopper. To a stopper it makes no difference.
    pub endless: Option<Player>,
    /// What stores know it by.
    pub serial: Serial,
    pub key2: Key2,
}

impl LoopySide {
    pub fn new(form: Form, endless: Option<Player>, serial: Serial) -> Self {
        let key2 = Key2::of_graph(&form.graph_for_keys(), endless.unwrap_or(Player::Left));
        Self { form, endless, serial, key2 }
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
