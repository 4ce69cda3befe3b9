-- Which degrees do the sides have, and which sides have each?
-- :positions size: the largest size to include (default 4)
WITH asked (positions) AS (SELECT CAST(coalesce(nullif(:positions, ''), 4) AS INTEGER))
SELECT degree, count(*) AS sides, count(variety) AS with_variety, min(positions) AS fewest_positions,
    group_concat(name, '; ') AS names
FROM (SELECT * FROM sides WHERE positions <= (SELECT positions FROM asked) ORDER BY id)
GROUP BY degree ORDER BY min(id)
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN nullif(:positions, '') NOT IN (SELECT positions FROM side_census)
        THEN json_extract('{}', 'the parameter :positions must be from 1 to 4, or 5 after onside build --full')
    ELSE -1
END;
