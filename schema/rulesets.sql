-- The real games whose small positions are all here. A board is written as its rows joined by `/`. A player
-- who cannot move loses.
CREATE TABLE rulesets (
    name TEXT PRIMARY KEY, -- Its name in the notation, as in `clobber(xo/ox)`.
    title TEXT NOT NULL, -- Its name in a sentence.
    rules TEXT NOT NULL, -- What the letters of a board mean, and how each player moves.
    position TEXT NOT NULL, -- What counts as a position of size n.
    largest_size INTEGER NOT NULL, -- Every position up to this size is in this file.
    CONSTRAINT has_positions CHECK (largest_size > 0)
) STRICT, WITHOUT ROWID;

-- The census of each ruleset, size by size. It counts positions up to translation alone, so those that
-- differ by a turn, a reflection or an exchange of the players are counted apart.
CREATE TABLE ruleset_sizes (
    id INTEGER PRIMARY KEY, -- The size, plus 20 for each ruleset that comes before this one.
    ruleset TEXT NOT NULL REFERENCES rulesets (name), -- The ruleset.
    size INTEGER NOT NULL, -- The size, as `rulesets` defines it.
    collection TEXT NOT NULL REFERENCES collections (name), -- The collection that adds this size. `domineering_18` keeps only the positions of note.
    positions INTEGER NOT NULL, -- The number of positions of just this size.
    distinct_values INTEGER NOT NULL, -- The number of different values among them.
    zero INTEGER NOT NULL, -- How many of the positions equal 0.
    positive INTEGER NOT NULL, -- How many are greater than 0. As many are less.
    highest_temperature REAL, -- The highest temperature among them, or NULL in a loopy ruleset.
    hottest TEXT, -- A position that has it, with the least rectangle around it.
    UNIQUE (ruleset, size),
    CONSTRAINT signs_are_of_positions CHECK (zero + 2 * positive <= positions AND distinct_values BETWEEN 1 AND positions),
    CONSTRAINT the_hottest_has_a_temperature CHECK ((hottest IS NULL) = (highest_temperature IS NULL))
) STRICT;

-- The values in `ruleset_positions`, with their measures.
CREATE TABLE ruleset_values (
    id INTEGER PRIMARY KEY, -- The order in which the census meets them: by collection, by ruleset, and then by the smallest position.
    name TEXT NOT NULL, -- The printed name, always whole.
    negative_id INTEGER NOT NULL REFERENCES ruleset_values (id), -- Its negative.
    outcome TEXT, -- The outcome class, or NULL if either starter draws.
    birthday INTEGER, -- The day on which it is born, or NULL if it is loopy.
    left_stop REAL, -- The number reached when Left starts, or NULL unless it is a stopper. It is infinite where play reaches `on` or `off`.
    right_stop REAL, -- The same when Right starts.
    mean REAL, -- The mean value, or NULL unless it is short or infinitesimally close to a short game.
    temperature REAL, -- The temperature, or NULL where the mean is. For a number it is minus one over the denominator.
    atomic_weight REAL, -- The atomic weight, if the game has one and that is a number; else NULL.
    atomic_weight_name TEXT, -- The printed name of the atomic weight, which may be no number, or NULL if the game has none.
    kind TEXT, -- `number`; `nimber`, from `*` on; `ups`, for ups or downs and perhaps a nimber; `tiny`, for `{0||0|-G}` where G is greater than some positive number; `miny`, for the negative of a tiny; or NULL.
    CONSTRAINT outcome_is_a_class CHECK (outcome IN ('L', 'R', 'N', 'P')),
    CONSTRAINT mean_lies_between_stops CHECK (mean BETWEEN right_stop AND left_stop),
    CONSTRAINT numbers_are_cold CHECK ((kind IS 'number') = (temperature < 0))
) STRICT;

-- One position of each class, apart from those of `large_rulesets`. A class is the positions that are one up
-- to turning, reflecting and exchanging the players. `ruleset_positions` is easier to ask.
CREATE TABLE ruleset_classes (
    ruleset TEXT NOT NULL REFERENCES rulesets (name), -- The ruleset.
    position TEXT NOT NULL, -- A member that is at least as wide as it is high.
    exchanged TEXT, -- The same board with the players exchanged, or NULL if that is only one of its images.
    size INTEGER NOT NULL, -- Its size.
    value_id INTEGER NOT NULL REFERENCES ruleset_values (id), -- The value of `position`. That of `exchanged` is its negative.
    images INTEGER NOT NULL, -- The number of different boards among those of its turns and reflections that leave each player's moves the same.
    PRIMARY KEY (ruleset, position),
    CONSTRAINT has_one_to_eight_images CHECK (images BETWEEN 1 AND 8)
) STRICT, WITHOUT ROWID;

-- The same for the millions of classes in `large_rulesets`, with their boards packed. It is empty unless built
-- with `onside build --with large_rulesets`.
CREATE TABLE large_ruleset_classes (
    size_id INTEGER NOT NULL REFERENCES ruleset_sizes (id), -- The ruleset and the size.
    position BLOB NOT NULL, -- The board, in hexadecimal digits. 1 to 5 stand for so many `.`, 6 to A for one to five `#`, and B to F for `/`, `x`, `o`, `t` and `f`. Each run is as long as it can be, and a 0 fills the last byte.
    exchanged BLOB, -- The same board with the players exchanged, or NULL if that is only one of its images.
    value_id INTEGER NOT NULL REFERENCES ruleset_values (id), -- The value of `position`.
    images INTEGER NOT NULL, -- As in `ruleset_classes`.
    PRIMARY KEY (size_id, position),
    CONSTRAINT has_one_to_eight_images CHECK (images BETWEEN 1 AND 8)
) STRICT, WITHOUT ROWID;

-- The smallest position with each value, in each ruleset that has the value up to its `largest_size`. Past
-- that, only the values of the positions of note are here.
CREATE TABLE ruleset_smallest (
    value_id INTEGER NOT NULL REFERENCES ruleset_values (id), -- The value.
    ruleset TEXT NOT NULL REFERENCES rulesets (name), -- The ruleset.
    size INTEGER NOT NULL, -- The least size at which the value occurs.
    position TEXT NOT NULL, -- A position of that size, with the least rectangle around it.
    PRIMARY KEY (value_id, ruleset),
    CONSTRAINT has_a_size CHECK (size BETWEEN 1 AND length(position))
) STRICT, WITHOUT ROWID;

-- Every position of each ruleset up to its `largest_size`, and those of note in `domineering_18`. Of the turns
-- and reflections of a board that leave each player's moves the same, only one is here. The board with the
-- players exchanged has a row of its own.
CREATE VIEW ruleset_positions (
    ruleset, -- The ruleset.
    position, -- The board, as its rows joined by `/`.
    size, -- Its size.
    value, -- The printed name of its value.
    outcome, -- The outcome class, or NULL if either starter draws.
    temperature, -- The temperature, or NULL if the value is loopy.
    images -- The number of positions that the row stands for. Sum it to count them.
) AS
SELECT ruleset, position, size, name, outcome, temperature, images
FROM ruleset_classes JOIN ruleset_values ON id = value_id
UNION ALL
SELECT ruleset, exchanged, size, name, outcome, temperature, images
FROM ruleset_classes JOIN ruleset_values ON negative_id = value_id WHERE exchanged IS NOT NULL
UNION ALL
SELECT ruleset,
    replace(replace(replace(replace(replace(replace(replace(replace(
    replace(replace(replace(replace(replace(replace(replace(replace(hex(digits),
        '0', ''), '1', '.'), '2', '..'), '3', '...'), '4', '....'), '5', '.....'),
        '6', '#'), '7', '##'), '8', '###'), '9', '####'), 'A', '#####'),
        'B', '/'), 'C', 'x'), 'D', 'o'), 'E', 't'), 'F', 'f'),
    size, name, outcome, temperature, images
FROM (
    SELECT ruleset, position AS digits, size, name, outcome, temperature, images
    FROM ruleset_sizes s CROSS JOIN large_ruleset_classes JOIN ruleset_values v ON v.id = value_id
    WHERE size_id = s.id
    UNION ALL
    SELECT ruleset, exchanged, size, name, outcome, temperature, images
    FROM ruleset_sizes s CROSS JOIN large_ruleset_classes JOIN ruleset_values ON negative_id = value_id
    WHERE size_id = s.id AND exchanged IS NOT NULL
) AS packed;
