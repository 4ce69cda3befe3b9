//! The order of some values, as its Hasse diagram.

use crate::{Limit, Relation, Value};

/// The order of a list of values. It refers to each value by its place in that list.
///
/// One value *covers* another if it is greater, and no value in the list lies between them.
///
/// # Example: find which games lie just above others
///
/// ```
/// use onside::{HasseDiagram, Value};
///
/// let values: [Value; 4] = ["1".parse()?, "0".parse()?, "*".parse()?, "^".parse()?];
/// let diagram = HasseDiagram::of(&values)?;
/// // `^` covers 0, and 1 covers both `^` and `*`.
/// assert_eq!(diagram.covers, [(1, 3), (3, 0), (2, 0)]);
/// # Ok::<(), onside::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct HasseDiagram {
    /// Every value, in an order in which each comes after all that are less than it.
    pub ascending: Vec<usize>,
    /// Each pair `(lower, upper)` in which `upper` covers `lower`. The upper values come in the order
    /// of `ascending`.
    pub covers: Vec<(usize, usize)>,
}

impl HasseDiagram {
    /// Compares every two of the values. Each comparison has a budget of its own.
    pub fn of(values: &[Value]) -> Result<Self, Limit> {
        let is_less = which_are_less(values)?;
        let mut ascending: Vec<usize> = (0..values.len()).collect();
        ascending.sort_by_cached_key(|&h| is_less.iter().filter(|row| row[h]).count());
        let mut covers = Vec::new();
        for (place, &upper) in ascending.iter().enumerate() {
            let mut covered: Vec<usize> = Vec::new();
            for &lower in ascending[..place].iter().rev().filter(|&&lower| is_less[lower][upper]) {
                if !covered.iter().any(|&between| is_less[lower][between]) {
                    covered.push(lower);
                }
            }
            covers.extend(covered.into_iter().map(|lower| (lower, upper)));
        }
        Ok(Self { ascending, covers })
    }
}

/// For each two values `g` and `h`, by their places, whether `g < h`.
fn which_are_less(values: &[Value]) -> Result<Vec<Vec<bool>>, Limit> {
    let mut is_less = vec![vec![false; values.len()]; values.len()];
    for g in 0..values.len() {
        for h in 0..g {
            let relation = values[g].compare(&values[h])?;
            is_less[g][h] = relation == Relation::Less;
            is_less[h][g] = relation == Relation::Greater;
        }
    }
    Ok(is_less)
}
