-- At each size, how few draws can a region have if it has any, and how many have more than N?
-- :n integer: the number of values to exceed (default 690)
WITH asked (n) AS (
    SELECT CAST(n AS INTEGER) FROM (SELECT coalesce(nullif(:n, ''), 690) AS n)
    WHERE CAST(n AS INTEGER) = n
)
SELECT positions, min(nullif(draws, 0)) AS fewest_above_0, count(DISTINCT draws) AS distinct_counts,
    sum(regions * (draws > n)) AS regions_above_n
FROM asked, pair_census GROUP BY positions;
