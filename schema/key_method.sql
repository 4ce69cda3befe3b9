-- The key method's candidate names: each day-two value, and each of `on`, `off`, `over`, `under`,
-- `upon` and `-upon` plus each day-two value.
CREATE TABLE vocabulary (
    id INTEGER PRIMARY KEY, -- The order of preference: the values alone, then sums by their day-two value.
    name TEXT NOT NULL UNIQUE, -- The candidate, written as a sum.
    stopper TEXT REFERENCES key_parts (name), -- Its named stopper, or NULL for a value alone.
    addend TEXT NOT NULL REFERENCES games (name), -- Its day-two value.
    value TEXT NOT NULL, -- The printed name of what it equals.
    key2 TEXT NOT NULL, -- Its key2.
    key3 TEXT NOT NULL, -- Its key3.
    CONSTRAINT key3_continues_key2 CHECK (length(key3) > length(key2) AND key3 GLOB key2 || '*'),
    CONSTRAINT keys_are_outcomes CHECK (key2 NOT GLOB '*[^LRNP]*')
) STRICT;

-- The name that the key method gives each side: the first candidate with the same key.
CREATE VIEW side_key_names (
    side, -- The side.
    positions, -- The fewest positions at which it occurs.
    key2_name, -- The first candidate with its key2, or NULL.
    key2_is_right, -- 1 if that candidate equals the side.
    key3_name, -- The first candidate with its key3, or NULL.
    key3_is_right -- 1 if that candidate equals the side.
) AS
SELECT sides.name, positions, two.name, two.value = sides.name, three.name, three.value = sides.name
FROM sides
LEFT JOIN vocabulary two ON two.id = (SELECT min(id) FROM vocabulary WHERE key2 = sides.key2)
LEFT JOIN vocabulary three ON three.id = (SELECT min(id) FROM vocabulary WHERE key3 = sides.key3);

-- The sides of up to three positions whose key2 no candidate has.
CREATE VIEW vocabulary_misses (
    side, -- The side.
    key2 -- Its key2.
) AS
SELECT name, key2 FROM sides WHERE positions <= 3 AND key2 NOT IN (SELECT key2 FROM vocabulary);

-- The parts from which the key method makes sums.
CREATE TABLE key_parts (
    id INTEGER NOT NULL UNIQUE, -- The order of simplicity.
    name TEXT NOT NULL PRIMARY KEY, -- The printed name.
    kind TEXT NOT NULL, -- `finite` (born by day two), `stopper` (a named one) or `missed` (by the vocabulary).
    CONSTRAINT kind_is_one CHECK (kind IN ('finite', 'stopper', 'missed'))
) STRICT;

-- Every sum of two and of three parts, repeats and 0 allowed.
CREATE TABLE key_sums (
    id INTEGER PRIMARY KEY, -- The order of simplicity: fewer parts first, then by the parts' kinds, latest kind first, then by their ids.
    parts INTEGER NOT NULL, -- 2 or 3.
    first TEXT NOT NULL REFERENCES key_parts (name), -- The simplest part.
    second TEXT NOT NULL REFERENCES key_parts (name), -- The next.
    third TEXT REFERENCES key_parts (name), -- The last, or NULL in a pair.
    onside TEXT NOT NULL, -- The exact onside of the sum.
    offside TEXT NOT NULL, -- Its exact offside.
    onside_key2 TEXT NOT NULL, -- The onside's key2.
    offside_key2 TEXT NOT NULL, -- The offside's key2.
    sum TEXT NOT NULL, -- The sum, written out.
    CONSTRAINT sum_spells_the_parts CHECK (sum = first || ' + ' || second || coalesce(' + ' || third, '')),
    CONSTRAINT parts_are_counted CHECK (parts = 2 + (third IS NOT NULL)),
    CONSTRAINT keys_are_outcomes CHECK (onside_key2 NOT GLOB '*[^LRNP]*' AND offside_key2 NOT GLOB '*[^LRNP]*')
) STRICT;

-- Each key2 that is new at four positions, credited to the simplest sum that has it. A credit
-- matches keys and need not be an equality.
CREATE TABLE key_credits (
    key2 TEXT PRIMARY KEY, -- A key2 of a four-position side that is outside the vocabulary and its misses.
    sides INTEGER NOT NULL, -- The number of four-position sides that have it.
    parts INTEGER, -- The number of parts in the sum, or NULL if no sum has the key.
    sum TEXT, -- The sum.
    reading TEXT, -- The side of the sum that has the key: `onside` or `offside`.
    value TEXT, -- What that side of the sum equals.
    CONSTRAINT keys_are_outcomes CHECK (key2 NOT GLOB '*[^LRNP]*'),
    CONSTRAINT a_credit_is_whole CHECK ((parts IS NULL) = (sum IS NULL) AND (parts IS NULL) = (value IS NULL)),
    CONSTRAINT reading_is_a_side CHECK (reading IN ('onside', 'offside'))
) STRICT, WITHOUT ROWID;

-- What the key method finds in each sample.
CREATE VIEW sample_coverage (
    chance, -- The sample.
    regions, -- Its size.
    named, -- The regions both of whose key2s are in the vocabulary.
    covered, -- The regions both of whose key2s are in the vocabulary or its misses.
    new_keys, -- The distinct key2s that are in neither.
    pair_sums, -- How many of those are credited to a pair.
    triple_sums -- How many more are credited to a triple.
) AS
WITH met AS MATERIALIZED (
    SELECT chance, number, key2, key2 IN (SELECT key2 FROM vocabulary) AS named,
        key_credits.key2 IS NULL AS covered, parts
    FROM samples JOIN sides ON sides.name IN (onside, offside) LEFT JOIN key_credits USING (key2)
), by_region AS (
    SELECT chance, min(named) AS named, min(covered) AS covered FROM met GROUP BY chance, number
), by_key AS (
    SELECT DISTINCT chance, key2, parts FROM met WHERE NOT covered
)
SELECT chance, count(*), sum(named), sum(covered),
    (SELECT count(*) FROM by_key WHERE chance = by_region.chance),
    (SELECT count(*) FROM by_key WHERE chance = by_region.chance AND parts = 2),
    (SELECT count(*) FROM by_key WHERE chance = by_region.chance AND parts = 3)
FROM by_region GROUP BY chance;
