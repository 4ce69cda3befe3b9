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
SELECT r.side, s.name FROM side_relations r, sides s
WHERE substr(CAST(r.relations AS BLOB), s.id, 1) IN (CAST('<' AS BLOB), CAST('=' AS BLOB));

-- The pairs of sides of up to four positions with `lower < upper` and no such side between them.
CREATE TABLE side_covers (
    lower TEXT NOT NULL REFERENCES sides (name), -- The lesser side.
    upper TEXT NOT NULL REFERENCES sides (name), -- The side that covers it.
    PRIMARY KEY (lower, upper),
    CONSTRAINT cover_is_strict CHECK (lower <> upper)
) STRICT, WITHOUT ROWID;
