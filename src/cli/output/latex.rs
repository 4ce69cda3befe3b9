//! The parts of a `tabular`, with the rules of the package `booktabs`.

use super::Cell;
use super::aligned::{Alignment, Column};

pub(super) const RULE: &str = r"\midrule";
pub(super) const CLOSING: &str = "\\bottomrule\n\\end{tabular}";

/// The share of a line that the columns of sentences have between them.
const SHARE_FOR_PARAGRAPHS: f64 = 0.5;

pub(super) fn opening(columns: &[Column]) -> String {
    let paragraphs = columns.iter().filter(|column| column.alignment == Alignment::Paragraph);
    let share = SHARE_FOR_PARAGRAPHS / paragraphs.count().max(1) as f64;
    let letter = |column: &Column| match column.alignment {
        Alignment::Left => "l".to_owned(),
        Alignment::Centre => "c".to_owned(),
        Alignment::Right => "r".to_owned(),
        Alignment::Paragraph => format!(r"p{{{share:.2}\linewidth}}"),
    };
    format!("\\begin{{tabular}}{{{}}}\n\\toprule", columns.iter().map(letter).collect::<String>())
}

pub(super) fn text(cell: &Cell) -> String {
    if let Some(formula) = cell.as_maths() {
        return format!("${formula}$");
    }
    match (cell, cell.plain()) {
        (Cell::Real(f64::INFINITY), _) => r"$\infty$".to_owned(),
        (Cell::Real(f64::NEG_INFINITY), _) => r"$-\infty$".to_owned(),
        (_, number) if cell.is_number() => match number.split_once('e') {
            Some((digits, power)) => {
                format!(r"${digits} \times 10^{{{}}}$", power.trim_start_matches('+'))
            }
            None if number.starts_with('-') => format!("${number}$"),
            None => number,
        },
        (_, text) => escape(&text),
    }
}

/// Source that prints as the text, in either of the usual font encodings.
fn escape(text: &str) -> String {
    let mut source = String::new();
    for c in text.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => source.extend(['\\', c]),
            // At the start of a row, these would belong to the `\\` before it.
            '[' | '*' if source.trim().is_empty() => source.extend(['{', c, '}']),
            // Two of these would run together, as a dash or a quotation mark.
            '-' | '\'' | ',' if source.ends_with(c) => source.extend(['{', '}', c]),
            _ => match (command(c), symbol(c)) {
                (Some(command), _) => source += command,
                (_, Some(symbol)) => source += &format!("${symbol}$"),
                _ => source.push(c),
            },
        }
    }
    source
}

/// The command for a character that LaTeX would obey, or print as another.
fn command(c: char) -> Option<&'static str> {
    Some(match c {
        '\\' => r"\textbackslash{}",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '`' => r"\textasciigrave{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '"' => r"\texttt{\char34}",
        _ => return None,
    })
}

/// The formula for a sign of our Unicode notation and descriptions, which pdfLaTeX cannot read.
fn symbol(c: char) -> Option<String> {
    let digit_in = |digits: &str| digits.chars().position(|digit| digit == c);
    let formula = match c {
        '−' => "-",
        '∗' => r"\ast",
        '↑' => r"\uparrow",
        '↓' => r"\downarrow",
        '⇑' => r"\Uparrow",
        '⇓' => r"\Downarrow",
        '⧾' => r"\boldsymbol{+}",
        '⧿' => r"\boldsymbol{-}",
        '≤' => r"\le",
        '≥' => r"\ge",
        '≠' => r"\ne",
        '‖' => r"\|",
        _ => {
            let raised = digit_in("⁰¹²³⁴⁵⁶⁷⁸⁹").map(|digit| format!("^{digit}"));
            return raised.or(digit_in("₀₁₂₃₄₅₆₇₈₉").map(|digit| format!("_{digit}")));
        }
    };
    Some(formula.to_owned())
}
