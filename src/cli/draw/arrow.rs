//! How the players are told apart, in colour and without it: Left is blue and solid with filled
//! arrowheads, and Right is red and dashed with hollow ones.

use onside::Player;

use super::canvas::{Anchor, Canvas, Paint, Pen};
use super::figure::LEGEND;
use super::geometry::Xy;

const HEAD_LENGTH: f64 = 9.0;
const HEAD_WIDTH: f64 = 6.5;

pub(super) fn pen(player: Player) -> Pen {
    match player {
        Player::Left => Pen { colour: "#1f5fbf", width: 1.5, is_dashed: false },
        Player::Right => Pen { colour: "#c62828", width: 1.5, is_dashed: true },
    }
}

/// A [curve](Canvas::curve) with a head at its last point.
pub(super) fn arrow(canvas: &mut Canvas, points: &[Xy], pen: Pen) {
    let [shaft @ .., before, tip] = points else { return };
    let back = (*before - *tip).unit();
    let (base, wing) = (*tip + back * HEAD_LENGTH, back.across() * (HEAD_WIDTH / 2.0));
    canvas.curve(&[shaft, &[*before, base]].concat(), pen);
    let fill = if pen.is_dashed { "white" } else { pen.colour };
    canvas.polygon(&[*tip, base + wing, base - wing], Paint::edged(fill, pen));
}

/// A legend with a sample of each player's line, drawn by `sample`.
pub(super) fn key_to_players(sample: fn(&mut Canvas, &[Xy], Pen)) -> Canvas {
    let mut legend = Canvas::default();
    for (x, player, word) in [(0.0, Player::Left, "Left"), (95.0, Player::Right, "Right")] {
        sample(&mut legend, &[Xy(x, 0.0), Xy(x + 40.0, 0.0)], pen(player));
        legend.text(Xy(x + 46.0, 0.0), Anchor::Start, LEGEND, word);
    }
    legend
}
