//! `onside draw`: pictures, as SVG and DOT.
//!
//! `command` reads the arguments, and `subjects` and `heat` get what is to be shown from the library.
//! Each kind of picture (`graph`, `hasse`, `thermograph`, `grid`, `boards`, `nogo`) draws on a `canvas` in
//! coordinates of its own, and a `figure` fits the page to what was drawn.

mod arrow;
mod boards;
mod canvas;
mod command;
mod figure;
mod geometry;
mod graph;
mod grid;
mod hasse;
mod heat;
mod layers;
mod moves;
mod names;
mod nogo;
mod order;
mod small_board;
mod straight;
mod subjects;
mod thermograph;

pub(crate) use command::{Draw, Subject};
pub(crate) use figure::Figure;
pub(crate) use grid::{GridCell, grid};
pub(crate) use heat::thermograph_of;
pub(crate) use moves::MoveGraph;
pub(crate) use names::{Names, abridged};
pub(crate) use nogo::nogo;
pub(crate) use order::{Element, Poset};
pub(crate) use small_board::small_board;
pub(crate) use subjects::TooLarge;

/// The first lines of a `graph` or a `digraph` in DOT.
fn dot_heading(kind: &str, title: &str, is_bare: bool) -> String {
    if is_bare {
        format!("{kind} {{\n  bgcolor=transparent;\n")
    } else {
        format!("{kind} {{\n  label={};\n", dot_string(title))
    }
}

/// A text as a string in DOT.
fn dot_string(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
    )
}
