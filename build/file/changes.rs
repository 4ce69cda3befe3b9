//! What has become of a file's content since its build: what a user has added to it or changed in it.

use rayon::prelude::*;
use rusqlite::{Connection, OptionalExtension};

use super::Connect;
use super::digest::{Hashes, Object};
use super::user_objects;
use crate::build::Obstacle;
use crate::db::file::{column, is_damage};
use crate::db::index::IndexPart;
use crate::db::packing::unpack;

/// What has become of one of our tables, views or indexes.
#[derive(PartialEq)]
enum State {
    Same,
    Changed,
    /// It was dropped, or is too damaged to read, so a build loses nothing of it.
    Gone,
}

/// Whether a file is sound, and has this content and no more.
pub(crate) fn has_just(connect: Connect<'_>, hashes: &Hashes) -> rusqlite::Result<bool> {
    let file = connect()?;
    if stored_digest(&file)? != hashes.digest
        || stored_hashes(&file)?.as_ref() != Some(hashes)
        || !user_objects::list(&file)?.is_empty()
    {
        return Ok(false);
    }
    let (states, integrity) = rayon::join(
        || states(connect, hashes),
        || connect()?.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0)),
    );
    Ok(states?.iter().all(|state| *state == State::Same) && integrity? == "ok")
}

/// What a build would discard of a file of ours, if anything. `new` are the hashes of that build.
pub(crate) fn loss(
    file: &Connection,
    connect: Connect<'_>,
    new: Option<&Hashes>,
) -> rusqlite::Result<Option<Obstacle>> {
    let added = unless_damaged(user_objects::list(file))?.unwrap_or_default();
    let (changed, is_exact) = match unless_damaged(stored_hashes(file))?.flatten() {
        Some(built) => (changed_since(file, connect, &built)?, true),
        // A file of an earlier release has only its digest, which does not say where a change is.
        None => match new {
            Some(new) if unless_damaged(has_its_digest(connect))? != Some(true) => {
                (changed(connect, new)?, false)
            }
            _ => (rows_outside_the_digest(file)?, true),
        },
    };
    let is_loss = !added.is_empty() || !changed.is_empty();
    Ok(is_loss.then_some(Obstacle::UserWork { added, changed, is_exact }))
}

/// The hashes that the file's build stored, unless it is from a release that stored none.
fn stored_hashes(file: &Connection) -> rusqlite::Result<Option<Hashes>> {
    let sql = "SELECT data FROM packed_index WHERE part = ?";
    let data: Option<Vec<u8>> = file.query_row(sql, [Hashes::NAME], |row| row.get(0)).optional()?;
    Ok(data.and_then(|data| unpack(&data).ok()))
}

pub(crate) fn stored_digest(file: &Connection) -> rusqlite::Result<String> {
    file.query_row("SELECT value FROM metadata WHERE key = 'digest'", [], |row| row.get(0))
}

fn has_its_digest(connect: Connect<'_>) -> rusqlite::Result<bool> {
    let only_ours =
        || connect().and_then(|file| user_objects::hide_descriptions(&file).map(|()| file));
    Ok(Hashes::of(&only_ours)?.digest == stored_digest(&connect()?)?)
}

/// The tables in which a user has put rows that the digest leaves out.
fn rows_outside_the_digest(file: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = format!(
        "SELECT 'table descriptions' FROM (SELECT * FROM descriptions EXCEPT {})
        UNION SELECT 'table packed_index' FROM packed_index
        WHERE part NOT IN ('catalogue', 'regions', 'diagram', 'nogo_parts', 'hashes')",
        user_objects::own_descriptions()
    );
    Ok(unless_damaged(column(file, &sql, []))?.unwrap_or_default())
}

fn changed_since(
    file: &Connection,
    connect: Connect<'_>,
    built: &Hashes,
) -> rusqlite::Result<Vec<String>> {
    let (mut changed, metadata) = (changed(connect, built)?, "table metadata".to_owned());
    // No hash covers the digest's own row.
    if unless_damaged(stored_digest(file))?.is_some_and(|digest| digest != built.digest)
        && !changed.contains(&metadata)
    {
        changed.push(metadata);
    }
    Ok(changed)
}

/// The kind and name of each object that the file has, but not with these hashes.
fn changed(connect: Connect<'_>, hashes: &Hashes) -> rusqlite::Result<Vec<String>> {
    let objects = hashes.objects.iter().zip(states(connect, hashes)?);
    let changed = objects.filter(|(_, state)| *state == State::Changed);
    Ok(changed.map(|(object, _)| format!("{} {}", object.kind, object.name)).collect())
}

fn states(connect: Connect<'_>, hashes: &Hashes) -> rusqlite::Result<Vec<State>> {
    let state = |built: &Object| {
        let found = connect().and_then(|file| Object::of(&file, &built.kind, &built.name));
        Ok(match unless_damaged(found)? {
            Some(found) if found == *built => State::Same,
            Some(_) => State::Changed,
            None => State::Gone,
        })
    };
    hashes.objects.par_iter().with_max_len(1).map(state).collect()
}

/// Gives nothing if what was asked for is missing or damaged. A lock or a failing disk is still an error.
fn unless_damaged<T>(result: rusqlite::Result<T>) -> rusqlite::Result<Option<T>> {
    match result {
        Err(error) if is_damage(&error) => Ok(None),
        result => result.map(Some),
    }
}
