-- The values of the boards in `nogo_boards`, and all their options down to numbers.
CREATE TABLE nogo_values (
    id INTEGER PRIMARY KEY, -- The rank by depth, then by number or options, so options come first.
    outcome TEXT NOT NULL, -- The outcome class.
    number REAL, -- The value if it is a number, else NULL.
    game TEXT REFERENCES games (name), -- The name again if it is born by day three, else NULL.
    name TEXT NOT NULL, -- The printed name, always whole: in braces up to 10,000 characters, and otherwise as equations.
    temperature REAL NOT NULL, -- The temperature. For a number it is minus one over the denominator.
    CONSTRAINT outcome_is_a_class CHECK (outcome IN ('L', 'R', 'N', 'P')),
    CONSTRAINT game_is_the_name CHECK (game = name)
) STRICT;

-- The graph of options. A number is a leaf and has no rows here.
CREATE TABLE nogo_value_options (
    value INTEGER NOT NULL REFERENCES nogo_values (id), -- The value.
    player TEXT NOT NULL, -- `left` or `right`.
    option INTEGER NOT NULL REFERENCES nogo_values (id), -- What that player may move to.
    PRIMARY KEY (value, player, option),
    CONSTRAINT player_is_left_or_right CHECK (player IN ('left', 'right')),
    CONSTRAINT options_come_first CHECK (option < value)
) STRICT, WITHOUT ROWID;

-- The legal boards up to reflection, and for square ones rotation. Colours are not swapped. Sum
-- `boards` to count boards, which is faster than scanning `nogo_boards`.
CREATE TABLE nogo_classes (
    id INTEGER PRIMARY KEY, -- The rank by height, width and `board`.
    board TEXT NOT NULL, -- The member that comes first as text.
    height INTEGER NOT NULL, -- The number of rows.
    width INTEGER NOT NULL, -- The number of columns.
    boards INTEGER NOT NULL, -- The number of members.
    symmetric_boards INTEGER NOT NULL, -- How many of them are symmetric.
    stones INTEGER NOT NULL, -- The number of stones.
    value_id INTEGER NOT NULL REFERENCES nogo_values (id), -- The value, from a search that never splits a board.
    regions INTEGER NOT NULL, -- The number of connected sets of empty points.
    smallest_region INTEGER NOT NULL, -- The number of points in the smallest.
    criterion INTEGER NOT NULL, -- 1 if no group has liberties in two regions.
    adds INTEGER NOT NULL, -- 1 if the value is the sum of the regions under the group lift.
    box_adds INTEGER NOT NULL, -- The same under the box lift.
    wall_thickness INTEGER, -- If a band of full columns or rows parts the only two regions, the number of lines in it; else NULL.
    wall_length INTEGER, -- The number of points in each line of that band.
    turned TEXT NOT NULL, -- `board` turned through half a circle, which is its text backwards.
    transposes TEXT, -- If it is square and has more than one row, the four reflections of its transpose, joined by spaces; else NULL.
    CONSTRAINT board_has_its_size CHECK (length(board) = height * (width + 1) - 1 AND length(turned) = length(board) AND height <= width),
    CONSTRAINT symmetric_boards_are_members CHECK (symmetric_boards BETWEEN 0 AND boards AND boards <= 8),
    CONSTRAINT regions_fit_the_empty_points CHECK (regions * smallest_region BETWEEN 1 AND height * width - stones),
    CONSTRAINT flags_are_0_or_1 CHECK (criterion IN (0, 1) AND adds IN (0, 1) AND box_adds IN (0, 1)),
    CONSTRAINT the_criterion_implies_adding CHECK (criterion <= adds),
    CONSTRAINT a_wall_has_both_measures CHECK ((wall_thickness IS NULL) = (wall_length IS NULL))
) STRICT;

-- The classes with just two regions: the liberties that couple them, and the size of the error,
-- which is the value minus the sum of the regions under the group lift. A coupling group has
-- liberties in both regions.
CREATE TABLE nogo_couplings (
    class INTEGER PRIMARY KEY REFERENCES nogo_classes (id), -- The class.
    smaller_points INTEGER NOT NULL, -- The points in the smaller region. Of two equal ones, that is the one with fewer liberties.
    smaller_liberties INTEGER NOT NULL, -- How many of them are a liberty of a coupling group.
    larger_points INTEGER NOT NULL, -- The points in the other region.
    larger_liberties INTEGER NOT NULL, -- How many of them are a liberty of a coupling group.
    error_temperature REAL NOT NULL, -- The error's temperature. For a number it is minus one over the denominator, so -1 where the regions add.
    error_is_infinitesimal INTEGER NOT NULL, -- 1 if both stops of the error are 0, as they are where the regions add.
    CONSTRAINT liberties_are_points CHECK (smaller_liberties BETWEEN 0 AND smaller_points AND larger_liberties BETWEEN 0 AND larger_points),
    CONSTRAINT smaller_comes_first CHECK (smaller_points <= larger_points),
    CONSTRAINT an_infinitesimal_is_not_hot CHECK (error_is_infinitesimal = 0 OR error_is_infinitesimal = 1 AND error_temperature IN (-1, 0))
) STRICT;

-- Every legal board, by its own text.
CREATE TABLE nogo_class_members (
    board TEXT PRIMARY KEY, -- Rows joined by `/`, with `.` for an empty point, `b` for Left and `r` for Right.
    class INTEGER NOT NULL REFERENCES nogo_classes (id), -- Its row of `nogo_classes`.
    symmetric INTEGER NOT NULL, -- 1 if its stones mirror left to right, colours ignored.
    CONSTRAINT symmetric_is_0_or_1 CHECK (symmetric IN (0, 1))
) STRICT, WITHOUT ROWID;

-- Every legal board of 1×1 to 1×12, 2×2 to 2×6, 3×3 and 3×4, as rows × columns. Every reflection is here,
-- but no board that is taller than it is wide: transpose such a board, which keeps its value.
CREATE VIEW nogo_boards (
    board, -- Rows joined by `/`, with `.` for an empty point, `b` for Left and `r` for Right.
    height, -- The number of rows.
    width, -- The number of columns.
    value, -- The printed name of its value, always whole.
    value_id, -- Its row of `nogo_values`.
    game, -- The value again if it is born by day three, else NULL.
    outcome, -- The outcome class.
    regions, -- The number of connected sets of empty points.
    smallest_region, -- The number of points in the smallest.
    criterion, -- 1 if no group has liberties in two regions.
    "symmetric", -- 1 if its stones mirror left to right, colours ignored.
    adds, -- 1 if the value is the sum of the regions under the group lift.
    box_adds, -- The same under the box lift.
    class, -- Its row of `nogo_classes`.
    smaller_liberties, -- If it has just two regions, the liberties that coupling groups have in the smaller; else NULL.
    larger_liberties, -- The same for the larger.
    error_temperature, -- If it has just two regions, the temperature of the error; else NULL.
    error_is_infinitesimal -- If it has just two regions, 1 if both stops of the error are 0; else NULL.
) AS
SELECT m.board, height, width, v.name, value_id, v.game, v.outcome,
    regions, smallest_region, criterion, m."symmetric", adds, box_adds, m.class,
    smaller_liberties, larger_liberties, error_temperature, error_is_infinitesimal
FROM nogo_class_members m
JOIN nogo_classes c ON c.id = m.class AND (
    /* A member is always one of these images of its class's board. Saying so leads from a class to its
       members, for which an index would be as large as they are. */
    m.board = c.board
    OR m.board = turned
    /* The same two, with their rows in the other order. */
    OR m.board = CASE height
        WHEN 2 THEN substr(c.board, -width) || '/' || substr(c.board, 1, width)
        WHEN 3 THEN substr(c.board, -width) || substr(c.board, width + 1, width + 2) || substr(c.board, 1, width) END
    OR m.board = CASE height
        WHEN 2 THEN substr(turned, -width) || '/' || substr(turned, 1, width)
        WHEN 3 THEN substr(turned, -width) || substr(turned, width + 1, width + 2) || substr(turned, 1, width) END
    OR m.board = substr(transposes, 1, length(turned))
    OR m.board = substr(transposes, length(turned) + 2, length(turned))
    OR m.board = substr(transposes, 2 * length(turned) + 3, length(turned))
    OR m.board = substr(transposes, 3 * length(turned) + 4, length(turned))
)
JOIN nogo_values v ON v.id = c.value_id
LEFT JOIN nogo_couplings k ON k.class = m.class;

-- The boards of the published census: 1×5, 1×6, 1×7, 2×4 and 2×5 with one or two stones and two or
-- more regions, one for each class under reflection.
CREATE TABLE nogo_census (
    board TEXT PRIMARY KEY REFERENCES nogo_class_members (board), -- The member of the class whose stones come earliest in reading order.
    height INTEGER NOT NULL, -- The number of rows.
    width INTEGER NOT NULL, -- The number of columns.
    value TEXT NOT NULL, -- Its value.
    regions INTEGER NOT NULL, -- The number of its regions.
    criterion INTEGER NOT NULL, -- 1 if no group has liberties in two regions.
    symmetric INTEGER NOT NULL, -- 1 if its stones mirror left to right, colours ignored.
    sum TEXT NOT NULL, -- The sum of its regions under the group lift.
    adds INTEGER NOT NULL, -- 1 if that is its value.
    error TEXT NOT NULL, -- Its value minus that sum.
    box_sum TEXT NOT NULL, -- The sum under the box lift.
    box_adds INTEGER NOT NULL, -- 1 if that is its value.
    box_error TEXT NOT NULL, -- Its value minus that sum.
    CONSTRAINT board_has_its_size CHECK (length(board) = height * (width + 1) - 1),
    CONSTRAINT is_split CHECK (regions > 1),
    CONSTRAINT flags_are_0_or_1 CHECK (criterion IN (0, 1) AND symmetric IN (0, 1)),
    CONSTRAINT adding_is_equality CHECK (adds = (sum = value) AND box_adds = (box_sum = value)),
    CONSTRAINT the_criterion_implies_adding CHECK (criterion <= adds)
) STRICT;

-- The regions of the boards in `nogo_census`, under each lift.
CREATE TABLE nogo_census_regions (
    board TEXT NOT NULL REFERENCES nogo_census (board), -- The board.
    lift TEXT NOT NULL, -- `group` or `box`.
    region INTEGER NOT NULL, -- The region, from 1 in reading order.
    lifted TEXT NOT NULL, -- The region as a board, with `#` for a point that is off it.
    value TEXT NOT NULL, -- The value of that board.
    PRIMARY KEY (board, lift, region),
    CONSTRAINT lift_is_group_or_box CHECK (lift IN ('group', 'box')),
    CONSTRAINT regions_count_from_1 CHECK (region > 0)
) STRICT, WITHOUT ROWID;

-- Two empty rectangles and a full wall between them: one to three rows, a wall one or two thick in
-- every colouring, and rectangles of up to 8 points, or 6 in three rows. Mirror images are all here.
-- It is empty unless built with `onside build --with nogo_walls`.
CREATE TABLE nogo_walls (
    board TEXT PRIMARY KEY, -- Rows joined by `/`, with `.` for an empty point, `b` for Left and `r` for Right.
    height INTEGER NOT NULL, -- The number of rows.
    thickness INTEGER NOT NULL, -- The number of columns in the wall.
    west_points INTEGER NOT NULL, -- The points in the region before the wall.
    west_liberties INTEGER NOT NULL, -- How many of them are a liberty of a group that also has one in the other region.
    east_points INTEGER NOT NULL, -- The points in the region after the wall.
    east_liberties INTEGER NOT NULL, -- How many of them are a liberty of such a group.
    criterion INTEGER NOT NULL, -- 1 if there is no such group.
    adds INTEGER NOT NULL, -- 1 if the value is the sum of the regions under the group lift.
    error_temperature REAL NOT NULL, -- The temperature of the value minus that sum. For a number it is minus one over the denominator.
    error_is_infinitesimal INTEGER NOT NULL, -- 1 if both stops of that error are 0, as they are where the regions add.
    CONSTRAINT points_fill_the_board CHECK (length(board) = west_points + east_points + height * (thickness + 1) - 1),
    CONSTRAINT one_liberty_to_a_row CHECK (west_liberties BETWEEN 0 AND height AND east_liberties BETWEEN 0 AND height),
    CONSTRAINT criterion_is_no_liberties CHECK (criterion = (west_liberties = 0) AND criterion = (east_liberties = 0)),
    CONSTRAINT adding_is_no_error CHECK (adds = (error_is_infinitesimal AND error_temperature = -1))
) STRICT, WITHOUT ROWID;

-- Who wins each empty NoGo board up to 1×36, 2×13, 3×8, 4×6 and 5×5. A board that is taller than it is
-- wide must be transposed. It is empty unless built with `onside build --with nogo_empty_boards`.
CREATE TABLE nogo_empty_boards (
    height INTEGER NOT NULL, -- The number of rows.
    width INTEGER NOT NULL, -- The number of columns.
    outcome TEXT NOT NULL, -- `N` if whoever starts wins, and `P` if whoever starts loses.
    winning_move TEXT, -- One move with which either starter wins, where `r2c3` is row 2, column 3. NULL if the starter loses.
    PRIMARY KEY (height, width),
    CONSTRAINT no_taller_than_wide CHECK (height BETWEEN 1 AND width),
    CONSTRAINT a_winner_has_a_move CHECK (outcome = CASE WHEN winning_move IS NULL THEN 'P' ELSE 'N' END),
    CONSTRAINT move_is_a_point CHECK (winning_move GLOB 'r[1-9]c[1-9]*')
) STRICT, WITHOUT ROWID;

-- The values of small reduced parts: those of up to five playable points that turn up in 4,000 random
-- 9×9 games once at most 20 points are playable, and all that they lead to. Of a part and its
-- negative, one is stored.
CREATE TABLE nogo_parts (
    part TEXT PRIMARY KEY, -- Left's half, `|` and Right's, with points as letters. A half is four lists joined by `;`: where the player may move; where that stone would live for ever; the pairs of points of which each would be a liberty of the player's stone at the other; and the liberties of each of the player's groups that the opponent could surround.
    points INTEGER NOT NULL, -- The number of points that someone can play.
    value TEXT NOT NULL, -- The printed name of its value, always whole.
    outcome TEXT NOT NULL, -- The outcome class.
    CONSTRAINT has_points CHECK (points > 0),
    CONSTRAINT outcome_is_a_class CHECK (outcome IN ('L', 'R', 'N', 'P'))
) STRICT, WITHOUT ROWID;

-- How much of an endgame `nogo_parts` covers: the parts of every position with at most 20 playable
-- points in 2,000 further random 9×9 games, counted each time that they occur.
CREATE TABLE nogo_part_coverage (
    points INTEGER PRIMARY KEY, -- The number of playable points in a part.
    parts INTEGER NOT NULL, -- How many such parts occurred.
    stored INTEGER NOT NULL, -- How many of those are in `nogo_parts`, or have their negative there.
    CONSTRAINT stored_are_among_the_parts CHECK (stored BETWEEN 0 AND parts)
) STRICT;
