//! The tokens of a statement, and how its brackets nest.

use rustc_hash::FxHashMap;

/// The words that are no column, function or alias, as far as they can stand next to an expression.
const KEYWORDS: &str = "all and as asc between by collate cross desc distinct do else escape except \
    exists filter from full glob group having in indexed inner intersect into is isnull join left like \
    limit match materialized natural not notnull null offset on or order over recursive regexp \
    returning right select set then union update using values when where window with";
const SIGNS: &str = "|| <= >= <> != == << >> ->> -> < > = + - * / % & | ~ , .";

#[derive(PartialEq)]
pub(super) enum Token {
    /// A keyword in lower case, or a sign.
    Fixed(&'static str),
    /// `(` or `CASE`.
    Open,
    /// `)` or `END`.
    Close,
    /// The name of a column, a table or a function, in lower case.
    Name(String),
    /// A parameter's number, and its name without its sign.
    Parameter(usize, String),
    Number,
    /// A text that spells an integer or a fraction.
    Numeral,
    /// Any other text that is not empty.
    Word,
    Other,
}

/// Where a token stands among the brackets.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// The bracket that opens the list that it is in.
    pub opening: Option<usize>,
    /// The item of that list, or of the latest `SELECT` in it, from 0.
    pub item: usize,
    /// For a bracket, the other of its pair.
    pub partner: Option<usize>,
}

/// Whether a word is in a list that has a space between its items.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|item| item == word)
}

pub(super) fn tokens(sql: &str) -> Vec<Token> {
    let (mut rest, mut tokens, mut numbering) = (sql, Vec::new(), Numbering::default());
    while let Some(first) = rest.chars().next() {
        let up_to = |from: usize, end: &str| rest[from..].find(end).map(|at| from + at + end.len());
        let is_in_word = |c: char| c.is_ascii_alphanumeric() || "_$".contains(c) || !c.is_ascii();
        let length = match first {
            '-' if rest.starts_with("--") => up_to(2, "\n"),
            '/' if rest.starts_with("/*") => up_to(2, "*/"),
            '\'' | '"' | '`' => quoted_length(rest, first),
            '[' => up_to(1, "]"),
            '0'..='9' => rest.find(|c| !is_in_word(c) && c != '.'),
            '.' if rest[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                rest.find(|c| !is_in_word(c) && c != '.')
            }
            '?' | ':' | '@' => rest[1..].find(|c| !is_in_word(c)).map(|at| at + 1),
            _ if is_in_word(first) => rest.find(|c| !is_in_word(c)),
            _ => Some(SIGNS.split(' ').find(|sign| rest.starts_with(sign)).map_or(1, str::len)),
        };
        let text;
        (text, rest) = rest.split_at(length.unwrap_or(rest.len()));
        if !(first.is_ascii_whitespace() || text.starts_with("--") || text.starts_with("/*")) {
            tokens.push(token(text, &mut numbering));
        }
    }
    tokens
}

/// The length of a text in quotes, inside which a quote is written twice.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut end = 0;
    while text[end..].starts_with(quote) {
        end += text[end + 1..].find(quote)? + 2;
    }
    Some(end)
}

fn token(text: &str, numbering: &mut Numbering) -> Token {
    let lower = text.to_ascii_lowercase();
    if let Some(fixed) = KEYWORDS.split(' ').chain(SIGNS.split(' ')).find(|fixed| *fixed == lower) {
        return Token::Fixed(fixed);
    }
    match lower.as_bytes() {
        b"(" | b"case" => Token::Open,
        b")" | b"end" => Token::Close,
        b"''" | b";" => Token::Other,
        [b'\'', rest @ ..] if rest.iter().all(|byte| b"0123456789-/'".contains(byte)) => {
            Token::Numeral
        }
        [b'\'', ..] => Token::Word,
        [b'0'..=b'9' | b'.', ..] => Token::Number,
        [b'?' | b':' | b'@' | b'$', ..] => {
            Token::Parameter(numbering.number(text), text[1..].to_owned())
        }
        _ => Token::Name(lower.trim_matches(['"', '`', '[', ']']).to_owned()),
    }
}

/// Numbers parameters as SQLite does.
#[derive(Default)]
struct Numbering {
    largest: usize,
    named: FxHashMap<String, usize>,
}

impl Numbering {
    fn number(&mut self, parameter: &str) -> usize {
        let next = self.largest.saturating_add(1);
        let number = match parameter.strip_prefix('?') {
            Some(digits) => digits.parse().unwrap_or(next),
            None => *self.named.entry(parameter.to_owned()).or_insert(next),
        };
        self.largest = self.largest.max(number);
        number
    }
}

pub(super) fn places(tokens: &[Token]) -> Vec<Place> {
    let (mut places, mut current) = (Vec::<Place>::new(), Place::default());
    for (at, token) in tokens.iter().enumerate() {
        match (token, current.opening) {
            (Token::Close, Some(opening)) => {
                current = places[opening];
                places[opening].partner = Some(at);
                places.push(Place { partner: Some(opening), ..current });
                continue;
            }
            (Token::Fixed(","), _) => current.item += 1,
            (Token::Fixed("select"), _) => current.item = 0,
            _ => {}
        }
        places.push(current);
        if *token == Token::Open {
            current = Place { opening: Some(at), item: 0, partner: None };
        }
    }
    places
}
