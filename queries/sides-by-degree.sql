-- Which degrees do the sides have, and which sides have each?
-- :positions size: the largest size to include (default 4)
WITH asked (positions) AS (
    SELECT CAST(positions AS INTEGER) FROM (SELECT coalesce(nullif(:positions, ''), 4) AS positions)
    WHERE CAST(positions AS INTEGER) = positions AND CAST(positions AS INTEGER) IN (SELECT positions FROM side_census)
)
SELECT degree, count(*) AS sides, count(variety) AS with_variety, min(positions) AS fewest_positions,
    group_concat(name, '; ') AS names
FROM (SELECT * FROM sides WHERE positions <= (SELECT positions FROM asked) ORDER BY id)
GROUP BY degree ORDER BY min(id);
