//! What the web page of a game says. The Python package lays it out.
//!
//! A host may stop the work at any moment, by [unwinding](onside_core::unstable::with_watcher). So a [`Page`]
//! is filled in place, with the cheapest and most wanted things first, and is fit to show at every stage.

mod address;
mod neighbours;
mod pictures;
mod play;
mod value;

use anyhow::Result;
use onside::describe::{Description, Facts};
use onside::{Database, Limit, Player, Style, Sum, Value, with_shared_budget};
use serde::Serialize;

use self::address::Address;
use self::pictures::Pictures;
use self::play::{Play, Playing};
use self::value::{Related, spellings};
use super::output::{Cell, Format, Printer};
use super::report::{self, BadText, read};
use super::{compare, show};

/// All that has been found about a game.
#[derive(Default, Serialize)]
pub struct Page {
    /// The line that `show --format json` prints, or why there is none.
    shown: Option<Result<String, Fault>>,
    /// Why there is no value, if more time would not help.
    fixed_limit: Option<String>,
    address: Option<Address>,
    /// Those of the value.
    names: Option<[Option<String>; 4]>,
    related: Option<Related>,
    play: Option<Play>,
    /// Why there is no `play`.
    no_moves: Option<NoMoves>,
    pictures: Pictures,
    /// The fields of `compare`, or why there are none.
    comparison: Option<Result<Cell, Fault>>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum NoMoves {
    TooMany,
    /// The text has a value that is given by its sides.
    NotGiven,
}

impl NoMoves {
    fn of(bad: &BadText) -> Self {
        if bad.limit().is_some() { Self::TooMany } else { Self::NotGiven }
    }
}

/// Why a text has no answer.
#[derive(Serialize)]
struct Fault {
    message: String,
    /// Two lines that mark the place, or nothing.
    pointer: String,
    /// Whether the text is sound, and a limit was passed.
    is_limit: bool,
    /// Whether that limit is the budget.
    is_past_budget: bool,
}

impl Fault {
    /// Fails if the error is the file's, and not the text's.
    fn of(error: anyhow::Error) -> Result<Self> {
        let limit = report::limit_of(&error);
        if limit.is_none() && !error.is::<BadText>() {
            return Err(error);
        }
        Ok(Self {
            message: error.to_string(),
            pointer: report::pointer(&error).trim_start_matches('\n').to_owned(),
            is_limit: limit.is_some(),
            is_past_budget: matches!(limit, Some(Limit::Work(_))),
        })
    }
}

impl Page {
    /// What has been found so far, as JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it has only texts for keys")
    }

    /// Finds only what `show` prints, in so many steps.
    pub fn describe(&mut self, database: &Database, text: &str, steps: u64) -> Result<()> {
        self.shown = Some(show(database, text, steps)?.1);
        Ok(())
    }

    /// Finds everything, and compares the game with another if one is given. Each stage has so many steps.
    pub fn fill(
        &mut self,
        database: &Database,
        text: &str,
        other: Option<&str>,
        steps: u64,
    ) -> Result<()> {
        let other = other.map(|other| with_shared_budget(steps, || read::<Value>(other)));
        let other = match other.transpose() {
            Ok(other) => other,
            Err(bad) => {
                self.comparison = Some(Err(Fault::of(bad.into())?));
                None
            }
        };
        // The moves of a name such as `*1000` must not take the time that its value needs.
        let moves = with_shared_budget(steps / 16, || read::<Sum>(text));
        let sum = moves.as_ref().ok();
        self.no_moves = moves.as_ref().err().map(NoMoves::of);
        self.address = with_shared_budget(steps / 4, || Address::of(text, sum, None));
        let mut playing = sum.map(|sum| Playing::start(sum, self.play.insert(Play::default())));

        let (description, shown) = show(database, text, steps)?;
        self.fixed_limit = match (description.as_ref().map(|it| &it.facts), &shown) {
            (Some(Facts::LargeSum(facts)), _) if !matches!(facts.limit, Limit::Work(_)) => {
                Some(facts.limit.to_string())
            }
            (_, Err(fault)) if !fault.is_past_budget => Some(fault.message.clone()),
            _ => None,
        };
        // Whatever limit the value has passed, a game that has moves can still be played.
        if self.shown.insert(shown).as_ref().is_err_and(|fault| !fault.is_limit) {
            return Ok(());
        }
        let value = description.as_ref().and_then(|description| match &description.facts {
            Facts::Value(facts) => Some(&facts.value),
            Facts::LargeSum(_) => None,
        });
        if let Some(value) = value {
            self.address = with_shared_budget(steps / 4, || Address::of(text, sum, Some(value)));
            self.names = Some(spellings(value));
        }
        if let Some((value, other)) = value.zip(other) {
            let printer = Printer::new(Style::Ascii, Format::Json);
            let fields = with_shared_budget(steps, || compare::answer(value, &other, printer));
            let named = |(name, cell): (&str, Cell)| (name.to_owned(), cell);
            self.comparison = Some(match fields {
                Ok(fields) => Ok(Cell::Fields(fields.into_iter().map(named).collect())),
                Err(error) => Err(Fault::of(error)?),
            });
        }
        if let Some(playing) = &mut playing {
            let winner = |starter| description.as_ref()?.winner(starter).ok();
            playing.note_losers(Player::BOTH.map(winner));
            with_shared_budget(steps, || playing.find_values(value.is_some()));
        }
        with_shared_budget(steps, || self.pictures.draw(text, &moves, value));
        self.related = value.map(Related::of);
        if let Some(playing) = &mut playing {
            playing.search(steps);
        }
        Ok(())
    }
}

/// The description of a game with the line that `show` prints for it, or why there is none.
fn show(
    database: &Database,
    text: &str,
    steps: u64,
) -> Result<(Option<Description>, Result<String, Fault>)> {
    Ok(match with_shared_budget(steps, || show::as_json(database, text)) {
        Ok((description, line)) => (Some(description), Ok(line)),
        Err(error) => (None, Err(Fault::of(error)?)),
    })
}
