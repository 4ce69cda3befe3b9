-- Which different sides share a key?
-- :positions size: the largest size to include (default 3)
-- :day 2..3: 2 for key2, or 3 for key3 (default 2)
WITH asked (positions, day) AS (
    SELECT CAST(coalesce(nullif(:positions, ''), 3) AS INTEGER), CAST(coalesce(nullif(:day, ''), 2) AS INTEGER)
), keyed AS (
    SELECT id, name, key2, CASE (SELECT day FROM asked) WHEN 2 THEN key2 WHEN 3 THEN key3 END AS key FROM sides
    WHERE positions <= (SELECT positions FROM asked) ORDER BY id
)
SELECT min(key2) AS key2, count(*) AS sides, group_concat(name, '; ') AS names FROM keyed
GROUP BY key HAVING count(*) > 1 ORDER BY min(id)
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN nullif(:positions, '') NOT IN (SELECT positions FROM side_census)
        THEN json_extract('{}', 'the parameter :positions must be from 1 to 4, or 5 after onside build --full')
    WHEN CAST(:day AS INTEGER) <> nullif(:day, '') OR CAST(nullif(:day, '') AS INTEGER) NOT BETWEEN 2 AND 3
        THEN json_extract('{}', 'the parameter :day must be a whole number from 2 to 3')
    ELSE -1
END;
