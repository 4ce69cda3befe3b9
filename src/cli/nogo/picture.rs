//! A board as lines of text.

use onside::{Board, NogoRegion, Placement};

/// The board, and beside it the number of each point's region if the regions are known.
pub(super) fn picture(index: usize, board: &Board, regions: &[NogoRegion]) -> String {
    let width = board.width().max(regions.len()).to_string().len();
    let margin = board.height().to_string().len().max(2);
    let line = |cell: &dyn Fn(usize) -> String| {
        (0..board.width()).map(|column| format!(" {:>width$}", cell(column))).collect::<String>()
    };
    let beside =
        |text: &str| if regions.is_empty() { String::new() } else { format!("     {text}") };
    let numbers = line(&|column| (column + 1).to_string());
    let mut text = format!("{:margin$} {numbers}{}\n", "", beside(" regions"));
    for row in 0..board.height() {
        let region = |column| {
            let point = Placement { board: index, row, column };
            let at = regions.iter().position(|region| region.points.contains(&point));
            at.map_or("-".to_owned(), |at| (at + 1).to_string())
        };
        let letters = line(&|column| board.at(row, column).letter().to_string());
        text += &format!("{:>margin$} {letters}{}\n", row + 1, beside(&line(&region)));
    }
    text
}
