//! Making the shell's arguments what users mean by them.

use std::ffi::OsString;

use super::cells::is_game;

/// Puts a space before an argument such as `-1` or `-upon`, so that clap takes it for a value.
/// Clap's own setting for this would swallow the options that follow.
pub(super) fn protect(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut protected: Vec<OsString> = Vec::new();
    for argument in arguments {
        let follows =
            |words: &[&str]| protected.iter().any(|before| words.iter().any(|word| before == word));
        let is_path = protected.last().is_some_and(|last| {
            ["--db", "--output", "-o", "--budget"].iter().any(|flag| last == flag)
        });
        let is_value = match argument.to_str().unwrap_or_default() {
            "-" | "-h" | "-V" | "-o" => false,
            // `-ox.svg` names a file, and `-over` a game.
            text if text.starts_with("-o") && follows(&["draw"]) => is_game(text),
            // A statement that begins with a comment.
            text if text.starts_with("--") => follows(&["sql"]) && text.contains('\n'),
            text => text.starts_with('-') && follows(&["show", "compare", "play", "nogo", "draw"]),
        };
        protected.push(if is_value && !is_path {
            [" ".as_ref(), &*argument].into_iter().collect()
        } else {
            argument
        });
    }
    protected
}

/// Joins the arguments on either side of a lone `+`, so that a sum needs no quotes. `term` gives an
/// argument as one term of a sum.
pub(super) fn join_sums(arguments: &[String], term: fn(&str) -> String) -> Vec<String> {
    let arguments: Vec<&str> = arguments.iter().map(|argument| argument.trim()).collect();
    let join = |run: &[&str]| match *run {
        [only] => only.to_owned(),
        _ => {
            let words = run.iter().map(|&word| if word == "+" { "+".into() } else { term(word) });
            words.collect::<Vec<_>>().join(" ")
        }
    };
    arguments.chunk_by(|&a, &b| a == "+" || b == "+").map(join).collect()
}

/// Brackets a game that might have a bar, an `&` or an equation, which a `+` would reach inside.
pub(super) fn game_term(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || ".*^/-".contains(c));
    if is_plain { text.to_owned() } else { format!("({text})") }
}
