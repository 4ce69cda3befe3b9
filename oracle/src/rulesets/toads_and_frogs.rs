//! Backsliding Toads and Frogs, on a row of `t`, `f` and `.`. Left's toads face right and Right's
//! frogs left. One steps either way onto an empty square, or jumps forward over one enemy onto one.

use onside_core::Player;

pub fn moves<Row: AsRef<[u8]>>(row: &Row, player: Player) -> Vec<Vec<u8>> {
    let row = row.as_ref();
    let (own, enemy, forward) =
        if player == Player::Left { (b't', b'f', 1) } else { (b'f', b't', -1) };
    let mut options = Vec::new();
    for from in (0..row.len()).filter(|&from| row[from] == own) {
        let at = |step: isize| row.get(from.wrapping_add_signed(step)).copied();
        let jump = (at(forward) == Some(enemy)).then_some(2 * forward);
        for step in [-1, 1].into_iter().chain(jump).filter(|&step| at(step) == Some(b'.')) {
            let mut option = row.to_vec();
            option.swap(from, from.wrapping_add_signed(step));
            options.push(option);
        }
    }
    options
}
