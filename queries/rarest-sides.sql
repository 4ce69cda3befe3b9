-- Which sides are the onside of the fewest regions of one size?
-- :positions size: the size (default 4)
-- :n integer: the number of sides to list (default 20)
WITH asked (n) AS (SELECT CAST(coalesce(nullif(:n, ''), 20) AS INTEGER))
SELECT side, onside_regions, offside_regions, example FROM side_census
WHERE positions = coalesce(nullif(:positions, ''), 4)
ORDER BY onside_regions, side
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN nullif(:positions, '') NOT IN (SELECT positions FROM side_census)
        THEN json_extract('{}', 'the parameter :positions must be from 1 to 4, or 5 after onside build --full')
    WHEN CAST(:n AS INTEGER) <> nullif(:n, '')
        THEN json_extract('{}', 'the parameter :n must be a whole number')
    ELSE (SELECT n FROM asked)
END;
