-- The counts of each size sum to its number of regions.
-- Collections: side_census
SELECT positions, sum(onside_regions), sum(offside_regions) FROM side_census GROUP BY positions
HAVING sum(onside_regions) <> 1 << (2 * positions * positions)
    OR sum(offside_regions) <> 1 << (2 * positions * positions);
