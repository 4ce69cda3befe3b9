-- What are the sides of the sum of two regions, and who wins it?
-- Reads the collection region_joins.
-- :a region: a label of up to four positions (default R2.66)
-- :b region: another, or the same (default R4.38404994)
-- The onside of a sum is the upsum of the onsides, and its offside the downsum of the offsides.
WITH asked (term, label) AS (
    VALUES ('a', upper(trim(coalesce(nullif(:a, ''), 'R2.66')))), ('b', upper(trim(coalesce(nullif(:b, ''), 'R4.38404994'))))
), region (term, positions, code) AS MATERIALIZED (
    SELECT term, CAST(substr(label, 2, 1) AS INTEGER) AS positions, CAST(substr(label, 4) AS INTEGER) AS code FROM asked
    WHERE label GLOB 'R[1-4].[0-9]*' AND substr(label, 4) NOT GLOB '*[^0-9]*' AND code >> 2 * positions * positions = 0
), named (term, label, onside, offside) AS (
    SELECT term, label, onside, offside FROM region JOIN regions USING (positions, code)
    UNION ALL
    SELECT term, 'R4.' || r.code, onside, offside FROM region r CROSS JOIN four_position_regions
    WHERE positions = 4 AND left_moves = r.code & 65535 AND right_moves = r.code >> 16
), numbered (term, label, onside, offside) AS MATERIALIZED (
    SELECT term, label, x.id, y.id FROM named JOIN sides x ON x.name = onside JOIN sides y ON y.name = offside
)
SELECT a.label AS a, b.label AS b, up.name AS onside, down.name AS offside,
    CASE WHEN down.outcome IN ('L', 'N') THEN 'left' WHEN up.outcome IN ('L', 'N') THEN 'draw' ELSE 'right' END AS left_first,
    CASE WHEN down.outcome IN ('L', 'P') THEN 'left' WHEN up.outcome IN ('L', 'P') THEN 'draw' ELSE 'right' END AS right_first
FROM numbered a CROSS JOIN numbered b
CROSS JOIN side_addition_ids upper CROSS JOIN side_totals up CROSS JOIN side_addition_ids lower CROSS JOIN side_totals down
WHERE a.term = 'a' AND b.term = 'b'
    AND upper.a = min(a.onside, b.onside) AND upper.b = max(a.onside, b.onside) AND up.id = upper.upsum
    AND lower.a = min(a.offside, b.offside) AND lower.b = max(a.offside, b.offside) AND down.id = lower.downsum
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'region_joins' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection region_joins, which onside build adds')
    WHEN typeof(:a) = 'blob' OR NOT EXISTS (SELECT 1 FROM region WHERE term = 'a')
        THEN json_extract('{}', 'the parameter :a must be the label of a region of up to four positions, such as R2.66')
    WHEN typeof(:b) = 'blob' OR NOT EXISTS (SELECT 1 FROM region WHERE term = 'b')
        THEN json_extract('{}', 'the parameter :b must be the label of a region of up to four positions, such as R2.66')
    ELSE -1
END;
