//! Reading or looking up what each picture shows.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use onside::{Database, Game, Region, Relation, SideId, Sum, Value};
use onside_core::unstable::sum_with_boards;

use super::{Element, Figure, GridCell, MoveGraph, Names, Poset, abridged};
use crate::cli::report::read;

/// The sides and the values that are named even in a large diagram are no larger than this: in
/// positions, or by their birthdays.
const LARGEST_LANDMARK: u32 = 2;

/// A subject that is past a limit on pictures.
#[derive(Debug, thiserror::Error)]
pub enum TooLarge {
    #[error("a picture has a limit of {} positions", MoveGraph::MOST_IN_SVG)]
    Positions,
    #[error("a diagram has a limit of {} games", Poset::MOST_NAMED)]
    Games,
}

/// The game, unless it has too many positions to draw.
fn within_limit(game: Option<Game>, is_dot: bool) -> Result<Game, TooLarge> {
    let most = if is_dot { MoveGraph::MOST_IN_DOT } else { MoveGraph::MOST_IN_SVG };
    game.filter(|game| game.positions() <= most).ok_or(TooLarge::Positions)
}

/// The picture of a text, if it is a sum that has a board as one of its parts.
pub(super) fn boards(text: &str, names: Names) -> Option<Figure> {
    let has_board = |sum: &Sum| sum.parts().iter().any(|part| part.board(0).is_some());
    let sum = sum_with_boards(text).filter(has_board)?;
    let (value, shown) = (text.parse().ok(), abridged(text));
    let title = match value.and_then(|value| names.value_if_short(&value)) {
        Some(name) => format!("{shown}, worth {name}"),
        None => shown,
    };
    Some(super::boards::boards(title, &sum, sum.play().ok().as_ref()))
}

pub(super) fn game(text: &str, is_dot: bool, names: Names) -> Result<MoveGraph> {
    let game: Game = read(text)?;
    // A board at the start is drawn with all that it leads to.
    let game = if game.board(0).is_some() { game.in_full().ok() } else { Some(game) };
    let game = within_limit(game, is_dot)?;
    // The moves can be drawn even where the value is past a limit.
    let value = game.value().ok();
    let name = value.as_ref().and_then(|value| names.value_if_short(value));
    if let Ok(region) = text.parse::<Region>() {
        let title = name.map_or(region.to_string(), |name| format!("{region} = {name}"));
        return Ok(MoveGraph::lettered(title, &region.into()));
    }
    let title = match name {
        Some(name) if value.is_some_and(|value| value.to_string() == text.trim()) => name,
        Some(name) => format!("{}, worth {name}", abridged(text)),
        None => abridged(text),
    };
    Ok(MoveGraph::named(title, &game, names))
}

pub(super) fn side(text: &str, is_offside: bool, is_dot: bool, names: Names) -> Result<MoveGraph> {
    let value: Value = read(text)?;
    let (word, side) =
        if is_offside { ("offside", value.offside()) } else { ("onside", value.onside()) };
    let game = within_limit(Game::of_side(side).in_full().ok(), is_dot)?;
    let title = match names.side_if_short(side) {
        Some(name) if value.stopper().is_some() => name,
        Some(name) if side.to_string() != text.trim() => {
            format!("{name}, the {word} of {}", abridged(text))
        }
        _ => format!("The {word} of {}", abridged(text)),
    };
    Ok(MoveGraph::named(title, &game, names))
}

/// The order of the games that a user lists. Equal games are one element.
pub(super) fn listed(texts: &[String], names: Names) -> Result<Poset> {
    ensure!(texts.len() <= Poset::MOST_NAMED, TooLarge::Games);
    let mut elements: Vec<Element> = Vec::new();
    for text in texts {
        let value = read(text)?;
        if elements.iter().all(|other| other.value != value) {
            let name = names.value_if_short(&value).unwrap_or_else(|| abridged(text));
            elements.push(Element { name, value, is_landmark: true });
        }
    }
    let title = match elements.len() {
        1 => "One value".to_owned(),
        count => format!("The order of {count} values"),
    };
    Ok(Poset::new(title, elements)?)
}

/// The order of the sides of up to so many positions.
pub(super) fn sides(database: &Database, positions: u8, names: Names) -> Result<Poset> {
    let ids = sides_up_to(database, positions.into())?;
    let landmarks = sides_up_to(database, LARGEST_LANDMARK)?;
    let element = |id: &SideId| {
        let value = Value::try_from(database.side_of(*id)?.clone())?;
        Ok(Element { name: names.value(&value)?, value, is_landmark: landmarks.contains(id) })
    };
    let title = match positions {
        1 => format!("The {} sides of one position", ids.len()),
        _ => format!("The {} sides of up to {positions} positions", ids.len()),
    };
    let elements = ids.iter().map(element).collect::<Result<_>>()?;
    Ok(Poset::new(title, elements)?)
}

/// The order of the values born by a day.
pub(super) fn lattice(database: &Database, day: u8, names: Names) -> Result<Poset> {
    let mut elements = Vec::new();
    for (value, record) in database.games()?.into_iter().filter(|(_, it)| it.birthday <= day.into())
    {
        let is_landmark = record.birthday <= LARGEST_LANDMARK;
        elements.push(Element { name: names.value(&value)?, value, is_landmark });
    }
    Ok(Poset::new(format!("The {} values born by day {day}", elements.len()), elements)?)
}

pub(super) fn grid(database: &Database, positions: u8, names: Names) -> Result<Figure> {
    let ids = sides_up_to(database, positions.into())?;
    let mut ranked: Vec<(usize, SideId)> = Vec::new();
    for &side in &ids {
        let mut sides_above = 0;
        for &other in &ids {
            sides_above += usize::from(database.compare_sides(side, other)? == Relation::Less);
        }
        ranked.push((sides_above, side));
    }
    ranked.sort_unstable();

    let place = |side| {
        let place = ranked.iter().position(|&(_, id)| id == side);
        place.context("the census has an offside that is no onside")
    };
    let mut counts = Vec::new();
    for pair in database.pair_census(positions.into())? {
        let (onside, offside) = (place(pair.onside)?, place(pair.offside)?);
        counts.push(GridCell { onside, offside, regions: pair.regions });
    }
    let name = |&(_, id): &(usize, SideId)| Ok(names.side(database.side_of(id)?)?);
    Ok(super::grid(positions, &ranked.iter().map(name).collect::<Result<Vec<_>>>()?, &counts))
}

/// A region may have positions that play never reaches, so the smaller sides occur at every size.
fn sides_up_to(database: &Database, positions: u32) -> Result<Vec<SideId>> {
    let onsides = database.pair_census(positions)?.into_iter().map(|pair| pair.onside);
    Ok(onsides.collect::<BTreeSet<_>>().into_iter().collect())
}
