-- The order of all the rows of `sides`, as a letter for each pair. `side_order` spells it out.
CREATE TABLE side_relations (
    side TEXT NOT NULL PRIMARY KEY REFERENCES sides (name), -- The side.
    relations TEXT NOT NULL, -- For each `sides.id`, how this side stands to that one: `<`, `=`, `>`, or `|` if neither is at least the other.
    CONSTRAINT relations_are_signs CHECK (relations NOT GLOB '*[^<=>|]*')
) STRICT;

-- The pairs of rows of `sides` with `lower <= upper`, equal ones included.
CREATE VIEW side_order (
    lower, -- The lesser side.
    upper -- The greater side.
) AS
SELECT r.side AS lower, s.name AS upper FROM side_relations r, sides s
WHERE substr(CAST(r.relations AS BLOB), s.id, 1) IN (CAST('<' AS BLOB), CAST('=' AS BLOB));

-- The pairs of sides of up to four positions with `lower < upper` and no such side between them.
CREATE TABLE side_covers (
    lower TEXT NOT NULL REFERENCES sides (name), -- The lesser side.
    upper TEXT NOT NULL REFERENCES sides (name), -- The side that covers it.
    PRIMARY KEY (lower, upper),
    CONSTRAINT cover_is_strict CHECK (lower <> upper)
) STRICT, WITHOUT ROWID;

-- Each side of a sum of two sides of up to four positions. All are stoppers.
CREATE TABLE side_totals (
    id INTEGER PRIMARY KEY, -- For a side of up to four positions, its `sides.id`. The others follow.
    name TEXT NOT NULL, -- The printed name.
    outcome TEXT NOT NULL, -- The outcome class, played alone.
    CONSTRAINT is_one_side CHECK (instr(name, '&') = 0),
    CONSTRAINT outcome_is_a_class CHECK (outcome IN ('L', 'R', 'N', 'P'))
) STRICT;

-- `side_additions`, by ids, and with each two sides in only one order.
CREATE TABLE side_addition_ids (
    a INTEGER NOT NULL REFERENCES side_totals (id), -- One side.
    b INTEGER NOT NULL REFERENCES side_totals (id), -- A later one, or the same.
    upsum INTEGER NOT NULL REFERENCES side_totals (id), -- The onside of their sum.
    downsum INTEGER NOT NULL REFERENCES side_totals (id), -- Its offside.
    PRIMARY KEY (a, b),
    CONSTRAINT earlier_side_comes_first CHECK (a <= b),
    CONSTRAINT adding_0_changes_nothing CHECK (a <> 1 OR upsum = b AND downsum = b)
) STRICT, WITHOUT ROWID;

-- The sum of every two sides of up to four positions, in both orders. Use this in place of joining
-- names with a plus sign, which can spell another game: `1+-1` is a switch.
CREATE VIEW side_additions (
    a, -- One side.
    b, -- Another, or the same.
    upsum, -- The onside of their sum. It need not be a row of `sides`.
    downsum -- Its offside.
) AS
SELECT x.name AS a, y.name AS b, up.name AS upsum, down.name AS downsum
FROM sides x JOIN sides y ON x.positions <= 4 AND y.positions <= 4
JOIN side_addition_ids t ON t.a = min(x.id, y.id) AND t.b = max(x.id, y.id)
JOIN side_totals up ON up.id = t.upsum JOIN side_totals down ON down.id = t.downsum;
