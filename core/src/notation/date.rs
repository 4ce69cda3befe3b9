//! Dates, which spreadsheets make of fractions, and which would be read as differences.

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Whether a text is two or three fields joined by hyphens, as in `2026-01-02`, `1-2-2026` and
/// `2-Jan`. Small numbers alone, as in `10-2-3`, are a difference.
pub(super) fn is_date(text: &str) -> bool {
    let day = text.strip_suffix(" 00:00:00").unwrap_or(text);
    let fields: Vec<&str> = day.splitn(4, '-').collect();
    let is_digits = |field: &str, length| {
        field.len() == length && field.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_year = |field: &str| is_digits(field, 4) && ["19", "20"].contains(&&field[..2]);
    let is_month = |field: &str| MONTHS.iter().any(|month| field.eq_ignore_ascii_case(month));
    let is_small = |field: &str| is_digits(field, 1) || is_digits(field, 2);
    let is_padded = |field: &str| is_digits(field, 2) && field.starts_with('0');

    let years = fields.iter().filter(|field| is_year(field)).count();
    let could_be = (2..=3).contains(&fields.len())
        && years <= 1
        && fields.iter().all(|field| is_small(field) || is_year(field) || is_month(field));
    let is_no_difference = fields.iter().any(|field| is_padded(field) || is_month(field))
        || (years == 1 && fields.len() == 3 && !is_year(fields[1]));
    could_be && is_no_difference
}
