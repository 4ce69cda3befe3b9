-- Which day-three values does a region draw against, and for which starter?
-- Reads the collection regions.
-- :region region: a label of up to four positions (default R2.66)
WITH RECURSIVE asked (label) AS (SELECT upper(trim(coalesce(nullif(:region, ''), 'R2.66')))),
region (positions, code) AS (
    SELECT CAST(substr(label, 2, 1) AS INTEGER) AS positions, CAST(substr(label, 4) AS INTEGER) AS code FROM asked
    WHERE label GLOB 'R[1-4].[0-9]*' AND substr(label, 4) NOT GLOB '*[^0-9]*' AND code >> 2 * positions * positions = 0
), walk (negated, code, node) AS (
    SELECT column1, iif(column1, code >> 16 | ((code & 65535) << 16), code), 1
    FROM region, (VALUES (0), (1)) WHERE positions = 4
    UNION ALL
    SELECT negated, code, iif(code >> bit & 1, present, absent)
    FROM walk JOIN onside_diagram USING (node) WHERE bit IS NOT NULL
), pair (onside, offside) AS MATERIALIZED (
    SELECT onside, offside FROM region JOIN regions USING (positions, code)
    UNION ALL
    SELECT max(iif(negated, NULL, name)), max(iif(negated, negative, NULL))
    FROM walk JOIN onside_diagram USING (node) JOIN sides ON name = side
), beside (id, game, onside_outcome, offside_outcome) AS (
    SELECT g.id, g.name, substr(a.key3, g.id, 1), substr(b.key3, g.id, 1)
    FROM pair JOIN sides a ON a.name = onside JOIN sides b ON b.name = offside, games g
)
SELECT game, onside_outcome, offside_outcome,
    (onside_outcome IN ('L', 'N')) <> (offside_outcome IN ('L', 'N')) AS drawn_left_first,
    (onside_outcome IN ('L', 'P')) <> (offside_outcome IN ('L', 'P')) AS drawn_right_first
FROM beside WHERE onside_outcome <> offside_outcome ORDER BY id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'regions' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection regions, which onside build adds')
    WHEN typeof(:region) = 'blob' OR NOT EXISTS (SELECT 1 FROM region)
        THEN json_extract('{}', 'the parameter :region must be the label of a region of up to four positions, such as R2.66')
    ELSE -1
END;
