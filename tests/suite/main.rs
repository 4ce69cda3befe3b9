//! Tests of the command, the library and a freshly built file, as their users meet them.
//!
//! The ignored tests are slow, or need the reference answers or the `sqlite3` shell. `.ci/run`
//! runs them, except those with `longest` in their names.

mod advice;
mod budget;
mod building;
mod clients;
mod command;
mod conjectures;
mod damage;
mod describing;
mod figures;
mod joins;
mod kos;
mod library;
mod longest;
mod manual;
mod nogo;
mod output;
mod papers;
mod parameters;
mod parts;
mod pictures;
mod playing;
mod proofs;
mod queries;
mod real_games;
mod reference;
mod released;
mod remedies;
mod rulesets;
mod rust_examples;
mod seven;
mod six;
mod small;
mod sql;
mod store;
mod support;
mod tables;
mod values;
