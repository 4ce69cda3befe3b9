//! Deriving the packed values of parts from `nogo_parts`.

use onside_census::nogo::spelling;
use onside_core::unstable::{
    Arena, Budget, GameId, ShapedPart, ShortShape, StoredParts, deeper, game_of_value, short_shape,
    with_own_budget,
};
use rusqlite::Connection;
use rustc_hash::FxHashMap;

use crate::build::BuildError;
use crate::{DEFAULT_BUDGET, Limit, Value};

pub(crate) fn stored_parts(connection: &Connection) -> Result<StoredParts, BuildError> {
    let mut statement = connection.prepare("SELECT part, value FROM nogo_parts")?;
    let rows = statement.query_map([], |row| Ok((row.get("part")?, row.get("value")?)))?;
    let (mut arena, mut games) = (Arena::new(Budget::new(DEFAULT_BUDGET)), FxHashMap::default());
    let mut parts: Vec<(ShortShape, GameId)> = Vec::new();
    for row in rows {
        let (text, name): (String, String) = row?;
        let game = *games.entry(name).or_insert_with_key(|name| {
            let value = with_own_budget(|| name.parse().ok()).filter(Value::is_finite)?;
            game_of_value(&mut arena, &value).ok()
        });
        let malformed = || BuildError::Internal(format!("the part {text} is malformed"));
        parts.push(shape_of(&text).zip(game).ok_or_else(malformed)?);
    }
    parts.sort_unstable();

    let (mut stored, mut places) = (StoredParts::default(), FxHashMap::default());
    for (shape, game) in parts {
        let value = place(game, &mut arena, &mut places, &mut stored.games)?;
        stored.shapes.push(shape);
        stored.values.push(value);
    }
    Ok(stored)
}

/// A stored part is one piece, and is spelt as its shape has it.
fn shape_of(text: &str) -> Option<ShortShape> {
    match &spelling::read(text)?.pieces().collect::<Vec<_>>()[..] {
        [ShapedPart { shape, negated: false }] => short_shape(shape),
        _ => None,
    }
}

/// Lists a game after all its options, and gives its place in the list.
fn place(
    game: GameId,
    arena: &mut Arena,
    places: &mut FxHashMap<GameId, u32>,
    list: &mut Vec<[Vec<u32>; 2]>,
) -> Result<u32, Limit> {
    if let Some(&place) = places.get(&game) {
        return Ok(place);
    }
    let options = arena.expand(game)?;
    let [left, right] = [options.left, options.right].map(|options| {
        let places =
            options.into_iter().map(|option| deeper(|| place(option, arena, places, list)));
        places.collect::<Result<Vec<u32>, Limit>>()
    });
    list.push([left?, right?]);
    places.insert(game, list.len() as u32 - 1);
    Ok(list.len() as u32 - 1)
}
