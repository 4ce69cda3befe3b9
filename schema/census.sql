-- How many labelled regions of each size have each side.
CREATE TABLE side_census (
    positions INTEGER NOT NULL, -- The size: 1 to 4, and 5 in a full build.
    side TEXT NOT NULL REFERENCES sides (name), -- The side.
    onside_regions INTEGER NOT NULL, -- The number of regions with it as onside.
    offside_regions INTEGER NOT NULL, -- The number with it as offside.
    example TEXT NOT NULL, -- The region of this size with this onside that has the fewest moves, then the least code.
    PRIMARY KEY (positions, side),
    CONSTRAINT counts_are_positive CHECK (onside_regions > 0 AND offside_regions > 0),
    CONSTRAINT example_has_the_size CHECK (example GLOB 'R' || positions || '.*')
) STRICT, WITHOUT ROWID;

-- How many labelled regions of each size have each value.
CREATE TABLE pair_census (
    positions INTEGER NOT NULL, -- The size: 1 to 4, and 5 in a build with `pair_census_5`.
    onside TEXT NOT NULL REFERENCES sides (name), -- The onside.
    offside TEXT NOT NULL REFERENCES sides (name), -- The offside.
    regions INTEGER NOT NULL, -- The number of regions with both.
    draws INTEGER NOT NULL, -- The number of day-three values beside which some starter draws.
    left_first TEXT NOT NULL, -- Who wins such a region alone when Left starts: `left`, `right` or `draw`.
    right_first TEXT NOT NULL, -- The same when Right starts.
    example TEXT NOT NULL, -- The one with the fewest moves, then the least code.
    PRIMARY KEY (positions, onside, offside),
    CONSTRAINT one_side_never_draws CHECK (regions > 0 AND draws >= 0 AND (onside <> offside OR draws = 0)),
    CONSTRAINT left_first_is_a_winner CHECK (left_first = 'left' OR left_first = 'right' OR left_first = 'draw'),
    CONSTRAINT right_first_is_a_winner CHECK (right_first = 'left' OR right_first = 'right' OR right_first = 'draw'),
    CONSTRAINT example_has_the_size CHECK (example GLOB 'R' || positions || '.*')
) STRICT, WITHOUT ROWID;

-- The onside of every four-position code, as a reduced ordered decision diagram. Start at node 1
-- and follow the code's bits to a side. The saved query `four-position-sides` does this.
CREATE TABLE onside_diagram (
    node INTEGER PRIMARY KEY, -- The node.
    bit INTEGER, -- The bit of the code that it tests, in the order 0, 16, 1, 17 and so on. NULL at a leaf.
    absent INTEGER REFERENCES onside_diagram (node), -- The next node if the bit is 0.
    present INTEGER REFERENCES onside_diagram (node), -- The next node if the bit is 1.
    side TEXT REFERENCES sides (name), -- At a leaf, the onside.
    CONSTRAINT is_leaf_or_test CHECK ((bit IS NULL) = (side IS NOT NULL)),
    CONSTRAINT a_test_has_two_ways_on CHECK ((bit IS NULL) = (absent IS NULL) AND (bit IS NULL) = (present IS NULL)),
    CONSTRAINT bit_is_in_a_code CHECK (bit BETWEEN 0 AND 31)
) STRICT;
