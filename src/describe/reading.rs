//! Reading a text as moves, in the quickest way that serves.

use crate::{Game, KoError, Region, Sum, with_budget};

/// Far more than any graph of eight positions takes to read.
const STEPS_TO_READ_A_GRAPH: u64 = 200_000;

pub(super) struct Reading {
    /// A small graph is a region, however it is written, and the database may have that.
    pub region: Option<Region>,
    pub moves: Moves,
}

pub(super) enum Moves {
    /// The text is the label of this region.
    Label(Region),
    /// The text is a sum of one or more parts.
    Sum(Sum),
    /// The text gives no moves, or too many.
    Unknown(KoError),
}

impl Reading {
    pub fn of(text: &str) -> Self {
        let written = text.trim();
        if let Some(region) =
            written.starts_with(['R', 'r']).then(|| written.parse().ok()).flatten()
        {
            return Self { region: Some(region), moves: Moves::Label(region) };
        }
        let game = with_budget(STEPS_TO_READ_A_GRAPH, || text.parse::<Game>().ok());
        let region = game.as_ref().and_then(Game::region);
        let moves = match game {
            // The start of a sum has no label.
            Some(game) if game.label(0).is_some() => Moves::Sum(Sum::from_iter([game])),
            _ => match text.parse::<Sum>() {
                Ok(sum) => Moves::Sum(sum),
                Err(error) => {
                    Moves::Unknown(error.limit().map_or(KoError::NoMoves, KoError::Limit))
                }
            },
        };
        Self { region, moves }
    }
}
