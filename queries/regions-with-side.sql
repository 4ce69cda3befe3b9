-- Which regions of one size have a side? Those with the least codes come first.
-- Reads the collection region_joins.
-- :side side: the side (default 3/4)
-- :positions 1..4: the size (default 4)
-- :n 1..50: the number of regions to list (default 10)
-- :reading onside|offside: which of a region's sides it is (default onside)
WITH asked (side, positions, n, reading) AS MATERIALIZED (
    SELECT CAST(coalesce(nullif(:side, ''), '3/4') AS TEXT), CAST(coalesce(nullif(:positions, ''), 4) AS INTEGER),
        CAST(coalesce(nullif(:n, ''), 10) AS INTEGER), lower(trim(coalesce(nullif(:reading, ''), 'onside')))
), of_three (positions, code, onside, offside, draws) AS (
    SELECT positions, code, onside, offside, draws FROM regions
    WHERE positions = (SELECT positions FROM asked)
        AND iif((SELECT reading = 'onside' FROM asked), onside, offside) = (SELECT side FROM asked)
    ORDER BY code LIMIT 50
), of_four (positions, code, onside, offside, draws) AS (
    SELECT 4, f.code, r.onside, r.offside, r.draws
    FROM asked a CROSS JOIN first_regions f CROSS JOIN four_position_regions r
    WHERE a.positions = 4 AND f.side = a.side AND f.reading = a.reading
        AND r.left_moves = f.code & 65535 AND r.right_moves = f.code >> 16
)
SELECT 'R' || positions || '.' || code AS label, code, onside, offside, draws
FROM (SELECT * FROM of_three UNION ALL SELECT * FROM of_four)
ORDER BY code
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'region_joins' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection region_joins, which onside build adds')
    WHEN nullif(:side, '') NOT IN (SELECT name FROM sides)
        THEN json_extract('{}', 'the parameter :side must be a name in the table sides')
    WHEN CAST(:positions AS INTEGER) <> nullif(:positions, '') OR CAST(nullif(:positions, '') AS INTEGER) NOT BETWEEN 1 AND 4
        THEN json_extract('{}', 'the parameter :positions must be a whole number from 1 to 4')
    WHEN CAST(:n AS INTEGER) <> nullif(:n, '') OR CAST(nullif(:n, '') AS INTEGER) NOT BETWEEN 1 AND 50
        THEN json_extract('{}', 'the parameter :n must be a whole number from 1 to 50')
    WHEN typeof(:reading) = 'blob' OR lower(trim(nullif(:reading, ''))) NOT IN ('onside', 'offside')
        THEN json_extract('{}', 'the parameter :reading must be onside or offside')
    WHEN typeof(:side) = 'integer' AND 'sqlite_parameters' IN (SELECT name FROM sqlite_temp_schema)
        THEN json_extract('{}', 'the parameter :side must be quoted twice, or the shell works it out as arithmetic')
    ELSE (SELECT n FROM asked)
END;
