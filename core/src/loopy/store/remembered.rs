//! The comparisons that a store remembers, within a bound on memory.

use rustc_hash::FxHashMap;

use super::{ComponentId, Onside};
use crate::limit::Limit;
use crate::loopy::compare::Verdicts;
use crate::outcome::Player;

/// Comparisons are forgotten past this many bytes, so that memory stays bounded under any budget.
const MAX_BYTES: usize = 256 << 20;

/// Two components or short games and a player, in eight bytes, since the table of them is large and busy.
type Question = [u32; 2];

pub(super) fn question(g: Onside, h: Onside, mover: Player) -> Question {
    [g, h].map(|onside| match onside {
        Onside::Finite(game) => (game.index() as u32) << 2 | mover as u32,
        Onside::Loopy(component, _) => component.0 << 2 | 2 | mover as u32,
    })
}

#[derive(Default)]
pub(super) struct Results {
    /// For two positions that are each alone in their component, with the player to move.
    pub singles: FxHashMap<Question, bool>,
    /// For any other two components.
    pub components: Vec<Verdicts>,
    /// The place of each of those, by the first positions of the two components.
    pub places: FxHashMap<(Onside, Onside), usize>,
    bytes: usize,
}

#[derive(Default)]
pub(super) struct Remembered {
    lasting: Results,
    /// Those in which the current component takes part.
    pub of_current: Results,
    /// How many comparisons are under way, one inside another.
    pub nesting: usize,
}

impl Remembered {
    pub fn bytes(&self) -> usize {
        self.lasting.bytes + self.of_current.bytes
    }

    /// Called when the current component changes, which is between comparisons.
    pub fn forget_current(&mut self) {
        let Results { singles, components, places, bytes } = &mut self.of_current;
        // Clearing takes as long as a table is large, so a large one is not kept.
        const KEPT: usize = 256;
        singles.clear();
        singles.shrink_to(KEPT);
        places.clear();
        places.shrink_to(KEPT);
        components.clear();
        *bytes = 0;
        if self.lasting.bytes > MAX_BYTES {
            self.lasting = Results::default();
        }
    }

    #[inline]
    pub fn about(&mut self, g: Onside, h: Onside) -> &mut Results {
        let is_current = |onside| matches!(onside, Onside::Loopy(ComponentId::CURRENT, _));
        if is_current(g) || is_current(h) { &mut self.of_current } else { &mut self.lasting }
    }

    /// Counts memory that is about to be taken.
    pub fn take(&mut self, g: Onside, h: Onside, bytes: usize) -> Result<(), Limit> {
        const BYTES_PER_ENTRY: usize = 48;
        self.about(g, h).bytes += BYTES_PER_ENTRY + bytes;
        if self.bytes() > 3 * MAX_BYTES {
            self.lasting = Results::default();
            return Err(Limit::Memory(3 * MAX_BYTES));
        }
        Ok(())
    }
}
