-- How many regions of each size draw against each number of day-three values?
-- :positions pair_size: one size (default all)
SELECT positions, draws, sum(regions) AS regions, count(*) AS pairs FROM pair_census
WHERE positions = coalesce(nullif(:positions, ''), positions)
GROUP BY positions, draws
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN nullif(:positions, '') IS NOT NULL AND NOT EXISTS (SELECT 1 FROM pair_census WHERE positions = :positions)
        THEN json_extract('{}', 'the parameter :positions must be from 1 to 4, or 5 after onside build --with pair_census_5')
    ELSE -1
END;
