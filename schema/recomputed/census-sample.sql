-- The large counts, within six standard deviations, from 5,000 random regions of each size from four on, classified one at a time.
-- Collections: side_census
WITH RECURSIVE seed (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM seed WHERE n < 5000),
drawn (positions, side) AS MATERIALIZED (
    SELECT positions, computed(random_region(positions, n), 'onside')
    FROM (SELECT DISTINCT positions FROM side_census WHERE positions >= 4), seed
), tally (positions, side, found, expected) AS (
    SELECT positions, side, 1, 0 FROM drawn
    UNION ALL
    SELECT positions, side, 0, 5000.0 * onside_regions / (1 << 2 * positions * positions) FROM side_census
    WHERE positions >= 4
)
SELECT positions, side, sum(found) AS found, sum(expected) AS expected FROM tally GROUP BY positions, side
HAVING sum(expected) = 0
    OR (sum(found) - sum(expected)) * (sum(found) - sum(expected)) > 36 * (1 + sum(expected) * (1 - sum(expected) / 5000));
