-- For each side new at three or four positions, its simplest form as one side of a sum of two, and
-- of three, nonzero sides of fewer positions. Each is confirmed by exact comparison.
CREATE TABLE side_decompositions (
    side TEXT NOT NULL REFERENCES sides (name), -- The side.
    parts INTEGER NOT NULL, -- 2 or 3.
    first TEXT NOT NULL REFERENCES sides (name), -- The part with the least id. The simplest sum has the fewest positions in all, then the fewest loopy parts, then the least ids.
    second TEXT NOT NULL REFERENCES sides (name), -- The next part.
    third TEXT REFERENCES sides (name), -- The last part, or NULL in a pair.
    reading TEXT NOT NULL, -- The side of the sum that it is: `onside`, `offside` or `both`.
    sum TEXT NOT NULL, -- The sum, written out.
    PRIMARY KEY (side, parts),
    CONSTRAINT sum_spells_the_parts CHECK (sum = first || ' + ' || second || coalesce(' + ' || third, '')),
    CONSTRAINT parts_are_counted CHECK (parts = 2 + (third IS NOT NULL)),
    CONSTRAINT reading_is_a_side CHECK (reading IN ('onside', 'offside', 'both'))
) STRICT, WITHOUT ROWID;

-- Every side new at three or four positions, and whether it is a sum of smaller ones.
CREATE VIEW side_sums (
    side, -- The side.
    positions, -- 3 or 4.
    fewest_parts, -- 2 or 3, or NULL if it is no sum of two or three.
    pair, -- Its simplest sum of two, or NULL if there is none.
    pair_reading, -- The side of that sum that it is.
    triple, -- Its simplest sum of three, or NULL if there is none.
    triple_reading -- The side of that sum that it is.
) AS
SELECT name, positions, coalesce(two.parts, three.parts), two.sum, two.reading, three.sum, three.reading
FROM sides
LEFT JOIN side_decompositions two ON two.side = name AND two.parts = 2
LEFT JOIN side_decompositions three ON three.side = name AND three.parts = 3
WHERE positions IN (3, 4);

-- Where a sum of smaller sides has a side's key and yet is not equal to it.
CREATE TABLE false_sums (
    side TEXT NOT NULL REFERENCES sides (name), -- A side new at three or four positions.
    parts INTEGER NOT NULL, -- 2 or 3.
    key TEXT NOT NULL, -- The key that matches: `key2` or `key3`.
    matches INTEGER NOT NULL, -- The number of sums with a side that matches falsely.
    sum TEXT NOT NULL, -- The simplest of them.
    reading TEXT NOT NULL, -- Its side that matches: `onside` or `offside`.
    value TEXT NOT NULL, -- What that side really equals.
    PRIMARY KEY (side, parts, key),
    CONSTRAINT parts_are_2_or_3 CHECK (parts IN (2, 3) AND matches > 0),
    CONSTRAINT key_is_one CHECK (key IN ('key2', 'key3')),
    CONSTRAINT reading_is_a_side CHECK (reading IN ('onside', 'offside')),
    CONSTRAINT match_is_false CHECK (value <> side)
) STRICT, WITHOUT ROWID;
