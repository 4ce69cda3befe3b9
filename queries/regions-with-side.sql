-- Which regions of one size have a side? Those with the least codes come first.
-- Reads the collection region_joins.
-- :side side: the side (default 3/4)
-- :positions 1..4: the size (default 4)
-- :n 1..50: the number of regions to list (default 10)
-- :reading onside|offside: which of a region's sides it is (default onside)
WITH asked (side, positions, n, reading) AS MATERIALIZED (
    SELECT CAST(side AS TEXT), CAST(positions AS INTEGER), CAST(n AS INTEGER), reading FROM (
        SELECT coalesce(nullif(:side, ''), '3/4') AS side, coalesce(nullif(:positions, ''), 4) AS positions,
            coalesce(nullif(:n, ''), 10) AS n, lower(trim(coalesce(nullif(:reading, ''), 'onside'))) AS reading)
    WHERE CAST(positions AS INTEGER) = positions AND CAST(n AS INTEGER) = n AND CAST(n AS INTEGER) BETWEEN 1 AND 50
        AND reading IN ('onside', 'offside')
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
ORDER BY code LIMIT coalesce((SELECT n FROM asked), 0);
