//! Any text is refused at a real place, or is a board or a sum that reads back. The parts of a board
//! share out its playable points.

#![no_main]

use onside_core::{Board, NogoSum};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Board>() {
        Err(error) => assert!(text.get(error.span()).is_some()),
        Ok(board) => {
            assert_eq!(board.to_string().parse(), Ok(board));
            let in_parts: usize = board.parts().iter().map(Board::playable_points).sum();
            assert_eq!(in_parts, board.playable_points());
        }
    }
    match text.parse::<NogoSum>() {
        Err(error) => assert!(text.get(error.span()).is_some()),
        Ok(sum) => assert_eq!(sum.to_string().parse(), Ok(sum)),
    }
});
