-- How many regions of each size draw against each number of day-three values?
-- :positions pair_size: one size (default all)
SELECT positions, draws, sum(regions) AS regions, count(*) AS pairs FROM pair_census
WHERE positions = coalesce(nullif(:positions, ''), positions)
GROUP BY positions, draws;
