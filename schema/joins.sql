-- Each value that a region of up to three positions has, with who wins it beside each game.
-- `region_outcomes` spells it out.
CREATE TABLE region_pairs (
    id INTEGER PRIMARY KEY, -- The rank by the ids of the onside and the offside.
    onside TEXT NOT NULL REFERENCES sides (name), -- The onside.
    offside TEXT NOT NULL REFERENCES sides (name), -- The offside.
    left_first BLOB NOT NULL, -- For each `games.id`, who wins the sum when Left starts: the letter `l`, `r` or `d`.
    right_first BLOB NOT NULL, -- The same when Right starts.
    UNIQUE (onside, offside),
    CONSTRAINT winners_are_letters CHECK (CAST(left_first || right_first AS TEXT) NOT GLOB '*[^lrd]*')
) STRICT;

-- Who wins each region of up to three positions beside each value born by day three. Choose a region
-- or a game, since the whole is too large to list.
CREATE VIEW region_outcomes (
    positions, -- The size of the region.
    code, -- Its code.
    label, -- Its label.
    game, -- The value beside it.
    left_first, -- Who wins the sum when Left starts: `left`, `right` or `draw`.
    right_first -- The same when Right starts.
) AS
SELECT r.positions, r.code, r.label, g.name,
    CASE substr(CAST(p.left_first AS TEXT), g.id, 1) WHEN 'l' THEN 'left' WHEN 'r' THEN 'right' ELSE 'draw' END,
    CASE substr(CAST(p.right_first AS TEXT), g.id, 1) WHEN 'l' THEN 'left' WHEN 'r' THEN 'right' ELSE 'draw' END
FROM regions r CROSS JOIN region_pairs p, games g WHERE p.onside = r.onside AND p.offside = r.offside;

-- Every set of one player's moves among four positions: half of a code.
CREATE TABLE move_sets (
    moves INTEGER PRIMARY KEY, -- Bit `4*i + j` is a move from `i` to `j`.
    CONSTRAINT has_sixteen_bits CHECK (moves >> 16 = 0)
) STRICT;

-- `onside_diagram` with four tests to a node, so that every walk is eight steps from node 1. Each step
-- reads two bits of Left's moves and the same two of Right's, lowest first.
CREATE TABLE onside_steps (
    node INTEGER PRIMARY KEY, -- The node.
    next TEXT NOT NULL, -- A character for each value of Left's two bits plus four times Right's. Its code point is 255 more than the next node, or at the last step than the onside's id.
    CONSTRAINT has_sixteen_ways_on CHECK (length(next) = 16)
) STRICT;

-- For each side, the 50 regions of four positions with it that have the least codes, or all if there
-- are fewer. The saved query `regions-with-side` reads this.
CREATE TABLE first_regions (
    side TEXT NOT NULL REFERENCES sides (name), -- The side.
    reading TEXT NOT NULL, -- Which of the region's sides it is: `onside` or `offside`.
    code INTEGER NOT NULL, -- The region's code.
    PRIMARY KEY (side, reading, code),
    CONSTRAINT reading_is_a_side CHECK (reading IN ('onside', 'offside')),
    CONSTRAINT code_has_four_positions CHECK (code >> 32 = 0)
) STRICT, WITHOUT ROWID;

-- Every region of four positions. Find one by the two halves of its code, as in `WHERE left_moves =
-- code & 65535 AND right_moves = code >> 16`. A condition on `code` or a side alone would visit all
-- 2^32, and so would a `LEFT JOIN`, which is never needed since every code is here. To go from a side
-- to regions, use `first_regions`.
CREATE VIEW four_position_regions (
    left_moves, -- The low half of the code: bit `4*i + j` lets Left move from `i` to `j`.
    right_moves, -- The high half: the same for Right.
    code, -- The code.
    onside, -- The side when endless play goes to Left.
    offside, -- The side when endless play goes to Right.
    draws -- The number of day-three values beside which some starter draws.
) AS
SELECT l.moves, r.moves, l.moves | (r.moves << 16), a.name, b.negative, p.draws
FROM move_sets l JOIN move_sets r ON TRUE
/* Every join finds its row. They are outer joins so that no planner changes their order. */
/* The walk of the code, to its onside. */
LEFT JOIN onside_steps a0 ON a0.node = 1
LEFT JOIN onside_steps a1 ON a1.node = unicode(substr(a0.next, 1 + ((l.moves >> 0) & 3) + 4 * ((r.moves >> 0) & 3), 1)) - 255
LEFT JOIN onside_steps a2 ON a2.node = unicode(substr(a1.next, 1 + ((l.moves >> 2) & 3) + 4 * ((r.moves >> 2) & 3), 1)) - 255
LEFT JOIN onside_steps a3 ON a3.node = unicode(substr(a2.next, 1 + ((l.moves >> 4) & 3) + 4 * ((r.moves >> 4) & 3), 1)) - 255
LEFT JOIN onside_steps a4 ON a4.node = unicode(substr(a3.next, 1 + ((l.moves >> 6) & 3) + 4 * ((r.moves >> 6) & 3), 1)) - 255
LEFT JOIN onside_steps a5 ON a5.node = unicode(substr(a4.next, 1 + ((l.moves >> 8) & 3) + 4 * ((r.moves >> 8) & 3), 1)) - 255
LEFT JOIN onside_steps a6 ON a6.node = unicode(substr(a5.next, 1 + ((l.moves >> 10) & 3) + 4 * ((r.moves >> 10) & 3), 1)) - 255
LEFT JOIN onside_steps a7 ON a7.node = unicode(substr(a6.next, 1 + ((l.moves >> 12) & 3) + 4 * ((r.moves >> 12) & 3), 1)) - 255
LEFT JOIN sides a ON a.id = unicode(substr(a7.next, 1 + ((l.moves >> 14) & 3) + 4 * ((r.moves >> 14) & 3), 1)) - 255
/* The walk of its negative, whose onside is the negative of the offside. */
LEFT JOIN onside_steps b0 ON b0.node = 1
LEFT JOIN onside_steps b1 ON b1.node = unicode(substr(b0.next, 1 + ((r.moves >> 0) & 3) + 4 * ((l.moves >> 0) & 3), 1)) - 255
LEFT JOIN onside_steps b2 ON b2.node = unicode(substr(b1.next, 1 + ((r.moves >> 2) & 3) + 4 * ((l.moves >> 2) & 3), 1)) - 255
LEFT JOIN onside_steps b3 ON b3.node = unicode(substr(b2.next, 1 + ((r.moves >> 4) & 3) + 4 * ((l.moves >> 4) & 3), 1)) - 255
LEFT JOIN onside_steps b4 ON b4.node = unicode(substr(b3.next, 1 + ((r.moves >> 6) & 3) + 4 * ((l.moves >> 6) & 3), 1)) - 255
LEFT JOIN onside_steps b5 ON b5.node = unicode(substr(b4.next, 1 + ((r.moves >> 8) & 3) + 4 * ((l.moves >> 8) & 3), 1)) - 255
LEFT JOIN onside_steps b6 ON b6.node = unicode(substr(b5.next, 1 + ((r.moves >> 10) & 3) + 4 * ((l.moves >> 10) & 3), 1)) - 255
LEFT JOIN onside_steps b7 ON b7.node = unicode(substr(b6.next, 1 + ((r.moves >> 12) & 3) + 4 * ((l.moves >> 12) & 3), 1)) - 255
LEFT JOIN sides b ON b.id = unicode(substr(b7.next, 1 + ((r.moves >> 14) & 3) + 4 * ((l.moves >> 14) & 3), 1)) - 255
LEFT JOIN pair_census p ON p.positions = 4 AND p.onside = a.name AND p.offside = b.negative;
