//! Games that tell two values apart.

use super::compare::survives;
use super::graph::Graph;
use crate::budget::{Budget, as_one_answer};
use crate::limit::Limit;
use crate::outcome::{Player, Relation};
use crate::short::days::DAY_THREE;
use crate::value::{Side, Value};

/// How far from the two sides' own graphs a witness is sought, in moves added or taken away.
const MOST_CHANGES: usize = 3;

/// A game beside which two values have different winners, as [`Value::witness`] describes it.
pub(crate) fn witness(one: &Value, other: &Value) -> Result<Option<Value>, Limit> {
    let pairs = [[one.onside(), other.onside()], [one.offside(), other.offside()]];
    let [onsides, offsides] = pairs.map(|[g, h]| (g != h).then_some([g, h]));
    let differing = [onsides, offsides].into_iter().flatten();
    let tests = differing.clone().filter_map(|[g, h]| {
        g.key3().outcomes().iter().zip(h.key3().outcomes()).position(|(a, b)| a != b)
    });
    if let Some(test) = tests.min() {
        return Ok(Some(Value::of_game(&DAY_THREE.arena, DAY_THREE.games[test])));
    }
    // A short game plus its negative is zero, and no other side plus that negative is.
    let sides = differing.flatten().filter(|side| side.is_finite());
    if let Some(finite) = sides.min_by_key(|side| side.form().positions().len()) {
        return Ok(Some(Value::of_stopper(finite.negative())));
    }
    let separator = |budget: &mut Budget| {
        if let Some(graph) = onsides.map_or(Ok(None), |pair| separator(pair, budget))? {
            return Ok(Some((graph, Player::Right)));
        }
        let graph = offsides.map_or(Ok(None), |[g, h]| separator([&-g, &-h], budget))?;
        Ok::<_, Limit>(graph.map(|graph| (graph, Player::Left)))
    };
    as_one_answer(|| match Budget::for_answer(separator) {
        Ok(Some((graph, Player::Left))) => Value::of_graph(&graph).map(Some),
        Ok(Some((graph, Player::Right))) => Value::of_graph(&graph).map(|game| Some(-game)),
        Ok(None) => Ok(None),
        Err(limit) => {
            let found = [onsides, offsides].into_iter().zip(Player::BOTH);
            let mut found = found.filter_map(|(pair, endless)| one_negated(pair?, endless));
            found.next().map(Some).ok_or(limit)
        }
    })
}

/// A witness for two unequal stoppers that opens no numbers. The player who gets endless play survives
/// `G − G` moving second, but not `H − G` unless `H` is as good for him.
fn one_negated([g, h]: [&Side; 2], endless: Player) -> Option<Value> {
    let (g, h) = (Value::try_from(g.clone()).ok()?, Value::try_from(h.clone()).ok()?);
    let better = if endless == Player::Left { Relation::Greater } else { Relation::Less };
    Some(if h.compare(&g).ok()? == better { -h } else { -g })
}

/// A game `K` for which Left, moving second, survives just one of `G − K` and `H − K`. If the onsides
/// `G` and `H` are unequal stoppers, one of them serves.
fn separator([g, h]: [&Side; 2], budget: &mut Budget) -> Result<Option<Graph>, Limit> {
    let pair = [g.form().graph()?, h.form().graph()?];
    for (changes, near) in (0..=MOST_CHANGES).flat_map(|n| pair.iter().map(move |near| (n, near))) {
        match separator_near(&pair, near, changes, 0, budget) {
            Ok(None) => {}
            Ok(Some(graph)) => return Ok(Some(graph)),
            Err(limit) if changes == 0 => return Err(limit),
            Err(_) => break,
        }
    }
    Ok(None)
}

/// A separator among the positions of `near`, with `changes` of its moves added or taken away. Moves
/// are numbered by source, player and target, and those before `first` stay as they are.
fn separator_near(
    pair @ [g, h]: &[Graph; 2],
    near: &Graph,
    changes: usize,
    first: usize,
    budget: &mut Budget,
) -> Result<Option<Graph>, Limit> {
    let count = near.len();
    if changes == 0 {
        let (by_g, by_h) = (survives(g, near, budget)?, survives(h, near, budget)?);
        return Ok((0..count).find(|&at| by_g[at] != by_h[at]).map(|at| near.started_at(at)));
    }
    for number in first..2 * count * count {
        let (turn, target) = (number / count, number % count);
        let changed = Graph::from_fn(count, |at, player| {
            let options = near.options(at, player);
            let toggled = (2 * at + player as usize == turn).then_some(target);
            let kept = options.iter().copied().filter(move |&to| Some(to) != toggled);
            kept.chain(toggled.filter(|to| !options.contains(to)))
        });
        let found = separator_near(pair, &changed, changes - 1, number + 1, budget)?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
