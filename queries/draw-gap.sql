-- At each size, how few draws can a region have if it has any, and how many have more than N?
-- :n integer: the number of values to exceed (default 690)
WITH asked (n) AS (SELECT CAST(coalesce(nullif(:n, ''), 690) AS INTEGER))
SELECT positions, min(nullif(draws, 0)) AS fewest_above_0, count(DISTINCT draws) AS distinct_counts,
    sum(regions * (draws > n)) AS regions_above_n
FROM asked, pair_census GROUP BY positions
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN CAST(:n AS INTEGER) <> nullif(:n, '')
        THEN json_extract('{}', 'the parameter :n must be a whole number')
    ELSE -1
END;
