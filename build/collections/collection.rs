//! What a collection tells the builder about itself.

use rusqlite::functions::Context;
use rusqlite::types::Value as Cell;

use super::Shared;
use crate::build::BuildError;
use crate::build::file::writer::Writer;

/// A body of results. Its texts go into the table `collections`, and so into the digest.
#[derive(Clone, Copy)]
pub(crate) struct Collection {
    pub name: &'static str,
    /// What belongs to it, and the tables that hold it.
    pub definition: &'static str,
    /// Whether it is complete, or how it was sampled.
    pub completeness: &'static str,
    /// How it was checked.
    pub checked: &'static str,
    /// The rows that count as its objects, as the SQL after `FROM`.
    pub objects: &'static str,
    pub built: Built,
    /// The collections that a request for this one also asks for.
    pub needs: &'static [&'static str],
    pub source: Source,
    /// The SQL functions that its files in `schema/recomputed/` need beyond the general ones.
    pub functions: &'static [Function],
}

impl Collection {
    /// The fields that most collections leave as they are: complete, in every build, and needing nothing.
    pub const USUAL: Self = Self {
        name: "",
        definition: "",
        completeness: "complete",
        checked: "",
        objects: "",
        built: Built::Always,
        needs: &[],
        source: Source::Family,
        functions: &[],
    };
}

/// Which builds have a collection.
#[derive(Clone, Copy)]
pub(crate) enum Built {
    Always,
    UnlessSmall,
    OnRequest {
        /// What a file without the collection says of its completeness.
        when_absent: &'static str,
    },
}

impl Built {
    /// Whether a build has the collection without being asked.
    pub fn is_unasked(self, is_small: bool) -> bool {
        matches!((self, is_small), (Self::Always, _) | (Self::UnlessSmall, false))
    }

    pub fn is_on_request(self) -> bool {
        matches!(self, Self::OnRequest { .. })
    }
}

/// Where a collection's rows come from.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    /// This function computes them from the rules, and may use all of rayon's threads.
    Computed(for<'a> fn(&'a Shared<'_>) -> Result<Computed<'a>, BuildError>),
    /// Another collection of its family computes them along with its own.
    Family,
    /// This function finds them by SQL, once all the computed tables are written and indexed.
    Queried(fn(&Writer) -> Result<(), BuildError>),
}

/// The results of a collection, as the function that writes them. It must write its rows in an order
/// that depends neither on threads nor on hashes. Only one thread can write, so it should do little else.
/// It must not use rayon, whose only thread may be the one that is waiting for it.
pub(crate) type Computed<'a> = Box<dyn FnOnce(&Writer) -> Result<(), BuildError> + Send + 'a>;

/// An SQL function with which `verify` works rows out again. If it cannot read an argument it should
/// give NULL, so that the check names the row.
#[derive(Clone, Copy)]
pub(crate) struct Function {
    pub name: &'static str,
    /// How many arguments it takes.
    pub arguments: i32,
    pub call: fn(&Context<'_>) -> rusqlite::Result<Cell>,
}

/// An argument of a [`Function`], or the empty text if it is not text.
pub(crate) fn text<'a>(call: &'a Context<'_>, index: usize) -> &'a str {
    call.get_raw(index).as_str().unwrap_or_default()
}
