-- How many regions of one size have each (onside, offside) pair?
-- :positions pair_size: the size (default 2)
SELECT onside, offside, regions, draws, example FROM pair_census
WHERE positions = coalesce(nullif(:positions, ''), 2)
ORDER BY regions DESC, onside, offside
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN nullif(:positions, '') IS NOT NULL AND NOT EXISTS (SELECT 1 FROM pair_census WHERE positions = :positions)
        THEN json_extract('{}', 'the parameter :positions must be from 1 to 4, or 5 after onside build --with pair_census_5')
    ELSE -1
END;
