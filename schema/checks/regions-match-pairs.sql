-- Counting the regions one by one gives the census of pairs, with the same draws and winners.
-- Collections: regions, pair_census
WITH counted AS MATERIALIZED (
    SELECT positions, onside, offside, count(*) AS regions, draws, left_first, right_first FROM regions
    GROUP BY positions, onside, offside, draws, left_first, right_first
), census AS (
    SELECT positions, onside, offside, regions, draws, left_first, right_first FROM pair_census WHERE positions <= 3
)
SELECT 'regions' AS only_in, * FROM (SELECT * FROM counted EXCEPT SELECT * FROM census)
UNION ALL
SELECT 'pair_census', * FROM (SELECT * FROM census EXCEPT SELECT * FROM counted);
