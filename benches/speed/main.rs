//! The benchmarks: `cargo bench`, or `cargo bench -- WORD…` for those whose names contain a word.
//!
//! Each job checks its answers, and the medians are printed as a Markdown table. A baseline is
//! another way to do the very same job.

mod commands;
mod computing;
mod cycles;
mod joins;
mod kos;
mod listing;
mod lookups;
mod nogo;
mod rulesets;
mod timing;

fn main() {
    // A process that does nothing else, so that its memory can be measured.
    if let Some(row) = std::env::args().skip_while(|argument| argument != "--geese").nth(1) {
        return drop(computing::fox_and_geese(row.parse().expect("a row")));
    } else if std::env::args().any(|argument| argument == "--kings") {
        return drop(cycles::kings(8, 2));
    }
    let words = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let bench = timing::Bench::new(words.collect());
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("onside.sqlite");
    onside::build::build(&path, Default::default(), |_| ()).expect("a database");
    commands::run(&bench, &path);
    computing::run(&bench, &path);
    cycles::run(&bench, &path);
    joins::run(&bench, &path);
    kos::run(&bench);
    listing::run(&bench);
    lookups::run(&bench, &path);
    nogo::run(&bench, &path);
    rulesets::run(&bench, &path);
}
