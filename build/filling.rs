//! Computing the collections of a build, and writing their rows.

use std::sync::mpsc;
use std::{panic, thread};

use super::BuildError;
use super::collections::{Collection, Computed, Shared, Source};
use super::file::writer::Writer;

/// Writes the rows of the collections, in their order, and builds the indexes.
pub(super) fn fill(
    writer: &mut Writer,
    collections: &[Collection],
    shared: &Shared<'_>,
) -> Result<(), BuildError> {
    let (requested, usual): (Vec<_>, Vec<_>) =
        collections.iter().partition(|collection| collection.built.is_on_request());
    // These are large, so each is written and let go before the next is computed.
    for computed in compute_each(&requested, shared) {
        computed?(writer)?;
    }
    write_while_computing(writer, &usual, shared)?;
    writer.add_indexes()?;
    for collection in collections {
        if let Source::Queried(write) = collection.source {
            write(writer)?;
        }
    }
    Ok(())
}

/// Computes each collection when the iterator comes to it.
fn compute_each<'a>(
    collections: &[&Collection],
    shared: &'a Shared<'_>,
) -> impl Iterator<Item = Result<Computed<'a>, BuildError>> {
    collections.iter().filter_map(|collection| match collection.source {
        Source::Computed(compute) => Some(compute(shared)),
        Source::Family | Source::Queried(_) => None,
    })
}

/// SQLite lets only one thread write, so one does nothing else while the later collections are computed.
fn write_while_computing(
    writer: &mut Writer,
    collections: &[&Collection],
    shared: &Shared<'_>,
) -> Result<(), BuildError> {
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel::<Computed<'_>>();
        let write_all = move || receiver.into_iter().try_for_each(|write| write(writer));
        let writing = thread::Builder::new().spawn_scoped(scope, write_all);
        let writing = writing.map_err(|error| BuildError::Internal(error.to_string()))?;
        let announce = || shared.announce("computing games, sides and boards");
        announce();
        for computed in compute_each(collections, shared) {
            // The collection may have had a stage of its own.
            announce();
            if sender.send(computed?).is_err() {
                // The writing has failed, and will say why.
                break;
            }
        }
        drop(sender);
        shared.announce("writing tables");
        writing.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}
