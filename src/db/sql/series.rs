//! `generate_series(start, stop, step)`, as in the stock shell of SQLite 3.40.
//!
//! The values are `start`, `start + |step|` and so on up to `stop`, backwards if `step` is negative.
//!
//! rusqlite 0.43 has one too, which cannot take its place. That one refuses an argument such as `1e6`,
//! wraps round at the largest integer, and going backwards gives a row for an empty range or a NULL.

#![expect(unsafe_code, reason = "SQLite's virtual tables are C structures")]

use std::borrow::Cow;
use std::ffi::{CStr, c_int};

use rusqlite::types::ValueRef;
use rusqlite::vtab::{
    Context, Filters, IndexConstraintOp, IndexInfo, Module, VTab, VTabConfig, VTabConnection,
    VTabCursor, sqlite3_vtab, sqlite3_vtab_cursor,
};
use rusqlite::{Connection, Result};

/// Of `start`, `stop` and `step`, which are columns 1 to 3.
const DEFAULTS: [i64; 3] = [0, 0xffff_ffff, 1];
/// A plan has a bit for each argument that is given, and these for an order that is asked for.
const ASCENDING: c_int = 1 << 3;
const DESCENDING: c_int = 1 << 4;

pub(super) fn install(connection: &Connection) -> Result<()> {
    const MODULE: Module<Series> = Module::eponymous_only_module();
    connection.create_module(c"generate_series", &MODULE, None)
}

#[derive(Default)]
#[repr(C)]
struct Series(sqlite3_vtab);

// SAFETY: it is `repr(C)`, and starts with SQLite's structure.
unsafe impl VTab<'_> for Series {
    type Aux = ();
    type Cursor = Cursor;

    fn connect(
        connection: &mut VTabConnection,
        _: Option<&()>,
        _: &[u8],
        _: &[u8],
        _: &[u8],
        _: &[&[u8]],
    ) -> Result<(Cow<'static, CStr>, Self)> {
        connection.config(VTabConfig::Innocuous)?;
        Ok((
            c"CREATE TABLE x (value, start HIDDEN, stop HIDDEN, step HIDDEN)".into(),
            Self::default(),
        ))
    }

    fn best_index(&self, info: &mut IndexInfo) -> Result<bool> {
        let (mut plan, mut given) = (0, 0);
        for column in 1..=3 {
            let equality = |is_usable| {
                info.constraints().position(|constraint| {
                    (constraint.column(), constraint.is_usable()) == (column, is_usable)
                        && constraint.operator() == IndexConstraintOp::SQLITE_INDEX_CONSTRAINT_EQ
                })
            };
            match (equality(true), equality(false)) {
                (Some(place), _) => {
                    (plan, given) = (plan | 1 << (column - 1), given + 1);
                    let mut usage = info.constraint_usage(place);
                    usage.set_argv_index(given);
                    usage.set_omit(true);
                }
                // The argument comes from a table that this plan reads later.
                (None, Some(_)) => return Ok(false),
                (None, None) => {}
            }
        }
        let is_bounded = plan & 0b11 == 0b11;
        info.set_estimated_rows(if is_bounded { 1000 } else { i32::MAX.into() });
        if is_bounded {
            info.set_estimated_cost(1.0);
            let by_value = info.order_bys().next().filter(|order| order.column() == 0);
            if let Some(is_descending) = by_value.map(|order| order.is_order_by_desc()) {
                plan |= if is_descending { DESCENDING } else { ASCENDING };
                info.set_order_by_consumed(true);
            }
        }
        info.set_idx_num(plan);
        Ok(true)
    }

    fn open(&mut self) -> Result<Cursor> {
        Ok(Cursor::default())
    }
}

#[derive(Default)]
#[repr(C)]
struct Cursor {
    base: sqlite3_vtab_cursor,
    arguments: [i64; 3],
    is_descending: bool,
    count: i128,
    passed: i64,
}

// SAFETY: as for `Series`.
unsafe impl VTabCursor for Cursor {
    fn filter(&mut self, plan: c_int, _: Option<&str>, given: &Filters<'_>) -> Result<()> {
        let mut arguments = DEFAULTS;
        let places = (0..3).filter(|place| plan >> place & 1 == 1);
        places.zip(given.iter()).for_each(|(place, value)| arguments[place] = integer(value));
        let [start, stop, step] = arguments;
        self.arguments = [start, stop, step.saturating_abs().max(1)];
        self.is_descending = plan & DESCENDING != 0 || (step < 0 && plan & ASCENDING == 0);
        let [start, stop, step] = self.arguments.map(i128::from);
        let is_empty = stop < start || given.iter().any(|value| value == ValueRef::Null);
        (self.count, self.passed) = (if is_empty { 0 } else { (stop - start) / step + 1 }, 0);
        Ok(())
    }

    fn next(&mut self) -> Result<()> {
        self.passed += 1;
        Ok(())
    }

    fn eof(&self) -> bool {
        i128::from(self.passed) >= self.count
    }

    fn column(&self, context: &mut Context, column: c_int) -> Result<()> {
        let ([start, _, step], passed) = (self.arguments.map(i128::from), i128::from(self.passed));
        let steps = if self.is_descending { self.count - 1 - passed } else { passed };
        context.set_result(match column {
            // It lies between `start` and `stop`.
            0 => (start + steps * step) as i64,
            _ => self.arguments[column as usize - 1],
        })
    }

    fn rowid(&self) -> Result<i64> {
        Ok(self.passed + 1)
    }
}

/// `CAST(value AS INTEGER)`: a float without its fraction, or the integer that a text starts with.
fn integer(value: ValueRef<'_>) -> i64 {
    match value {
        ValueRef::Null => 0,
        ValueRef::Integer(n) => n,
        ValueRef::Real(x) => x as i64,
        ValueRef::Text(text) | ValueRef::Blob(text) => {
            let (sign, unsigned) = match text.trim_ascii_start() {
                [b'-', rest @ ..] => (-1, rest),
                [b'+', rest @ ..] | rest => (1, rest),
            };
            let digits = unsigned.iter().map_while(|&byte| char::from(byte).to_digit(10));
            digits.fold(0, |n, digit| n.saturating_mul(10).saturating_add(sign * i64::from(digit)))
        }
    }
}
