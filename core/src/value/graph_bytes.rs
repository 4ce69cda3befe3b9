//! The graph of a side as bytes, which is what a pickle holds.
//!
//! Users store these, so the layout never changes. Each item is an unsigned LEB128 integer:
//!
//! - 0 for a canonical stopper, 1 for an onside with no stopper form, or 2 for such an offside;
//! - the number of positions, and then each position, from the start;
//! - for a number, 0, then twice the size of its numerator plus 1 if that is negative, then the power
//!   of two that is its denominator;
//! - for any other position, 1, then the count and the places of Left's options, then of Right's.
//!
//! Reading takes the graph's word that it is canonical. So it needs no budget, and whatever was written
//! can be read, but the bytes must be kept under a checksum.

use super::Side;
use crate::loopy::{Form, Graph};
use crate::outcome::Player;
use crate::short::Dyadic;

const ENDLESS: [Option<Player>; 3] = [None, Some(Player::Left), Some(Player::Right)];

/// The bytes of a side.
pub fn side_to_bytes(side: &Side) -> Vec<u8> {
    let (form, mut bytes) = (side.form(), Vec::new());
    let mut write = |mut n: u128| {
        while n >= 0x80 {
            bytes.push(n as u8 | 0x80);
            n >>= 7;
        }
        bytes.push(n as u8);
    };
    write(side.endless().map_or(0, |player| 1 + player as u128));
    write(form.positions().len() as u128);
    for (at, number) in form.numbers().iter().enumerate() {
        write(number.is_none().into());
        if let Some(x) = number {
            write(2 * x.numerator().unsigned_abs() + u128::from(*x < Dyadic::ZERO));
            write(x.denominator().ilog2().into());
            continue;
        }
        for options in Player::BOTH.map(|player| form.positions().options(at, player)) {
            write(options.len() as u128);
            options.iter().for_each(|&to| write(to as u128));
        }
    }
    bytes
}

/// The side that [`side_to_bytes`] wrote, or `None` if the bytes do not have its layout.
pub fn side_from_bytes(bytes: &[u8]) -> Option<Side> {
    let mut reader = Reader(bytes);
    let (endless, count) = (*ENDLESS.get(reader.read::<usize>()?)?, reader.read::<usize>()?);
    let (mut graph, mut numbers) = (Graph::with_capacity(1), Vec::new());
    for _ in 0..count {
        let number = if reader.read::<u8>()? == 0 { Some(reader.number()?) } else { None };
        for _ in Player::BOTH {
            let options: usize = if number.is_some() { 0 } else { reader.read()? };
            for _ in 0..options {
                graph.push(reader.read().filter(|&to| to < count)?);
            }
            graph.end_list();
        }
        numbers.push(number);
    }
    if count == 0 || !reader.0.is_empty() {
        return None;
    }
    Side::of_form(Form::new(&graph, numbers), endless).ok()
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn read<T: TryFrom<u128>>(&mut self) -> Option<T> {
        let digits;
        (digits, self.0) = self.0.split_at(self.0.iter().position(|&byte| byte < 0x80)? + 1);
        let append = |n: u128, digit: &u8| Some(n.checked_mul(0x80)? + u128::from(digit & 0x7f));
        digits.iter().rev().try_fold(0, append)?.try_into().ok()
    }

    fn number(&mut self) -> Option<Dyadic> {
        let signed: i128 = self.read()?;
        let size = Dyadic::new(signed / 2, self.read()?).ok()?;
        Some(if signed % 2 == 1 { -size } else { size })
    }
}
