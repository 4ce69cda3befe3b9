//! Boards as `large_ruleset_classes` packs them, in a hexadecimal digit for each letter or run of letters.
//!
//! The view `ruleset_positions` unpacks them in SQL, so this is part of the file's format.

/// What each digit stands for.
const DIGITS: [&str; 16] = [
    "", ".", "..", "...", "....", ".....", "#", "##", "###", "####", "#####", "/", "x", "o", "t",
    "f",
];

/// For each byte, the digit for one of it and the digit for its longest run.
const RUNS: [(u8, u8); 256] = {
    let (mut runs, mut digit) = ([(0, 0); 256], 1);
    while digit < DIGITS.len() {
        let run = &mut runs[DIGITS[digit].as_bytes()[0] as usize];
        *run = (if run.0 == 0 { digit as u8 } else { run.0 }, digit as u8);
        digit += 1;
    }
    runs
};

/// The digits of a board, and then zeros. These sort as their blobs do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PackedBoard([u8; 32]);

impl PackedBoard {
    /// From the rows of a board. There is room for any that is stored.
    pub fn of(rows: &[u8]) -> Option<Self> {
        let (mut digits, mut count, mut digit) = ([0; 65], 0, 0);
        for &letter in rows {
            let (single, longest) = RUNS[usize::from(letter)];
            let goes_on = single <= digit && digit < longest;
            digit = if goes_on { digit + 1 } else { single };
            count += usize::from(!goes_on);
            *digits.get_mut(count)? = digit;
        }
        Some(Self(std::array::from_fn(|at| digits[2 * at + 1] << 4 | digits[2 * at + 2])))
    }

    pub fn blob(&self) -> &[u8] {
        &self.0[..self.0.partition_point(|&byte| byte != 0)]
    }
}

/// The rows of the board in a blob.
#[cfg(feature = "build")]
pub(crate) fn unpacked(blob: &[u8]) -> String {
    blob.iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .map(|digit| DIGITS[usize::from(digit)])
        .collect()
}

#[cfg(all(test, feature = "build"))]
mod tests {
    use super::{PackedBoard, unpacked};

    #[test]
    fn a_board_comes_back_as_it_was() {
        let blob =
            |rows: &str| PackedBoard::of(rows.as_bytes()).map(|packed| packed.blob().to_vec());
        assert_eq!(blob("......#/xx#####").unwrap(), [0x51, 0x6b, 0xcc, 0xa0]);
        for rows in
            [".", "##.#./##.../....#/#...#/..###", "tt..ff", "x.o/#######.", &"xo".repeat(32)]
        {
            assert_eq!(unpacked(&blob(rows).unwrap()), rows);
        }
        assert_eq!(blob(&"xo".repeat(33)), None);
    }
}
