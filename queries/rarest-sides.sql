-- Which sides are the onside of the fewest regions of one size?
-- :positions size: the size (default 4)
-- :n integer: the number of sides to list (default 20)
WITH asked (n) AS (
    SELECT CAST(n AS INTEGER) FROM (SELECT coalesce(nullif(:n, ''), 20) AS n)
    WHERE CAST(n AS INTEGER) = n
)
SELECT side, onside_regions, offside_regions, example FROM side_census
WHERE positions = coalesce(nullif(:positions, ''), 4)
ORDER BY onside_regions, side LIMIT coalesce((SELECT n FROM asked), 0);
