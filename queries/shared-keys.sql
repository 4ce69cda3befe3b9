-- Which different sides share a key?
-- :positions size: the largest size to include (default 3)
-- :day 2..3: 2 for key2, or 3 for key3 (default 2)
WITH asked (positions, day) AS (
    SELECT CAST(positions AS INTEGER), CAST(day AS INTEGER) FROM (SELECT coalesce(nullif(:positions, ''), 3) AS positions, coalesce(nullif(:day, ''), 2) AS day)
    WHERE CAST(positions AS INTEGER) = positions AND CAST(day AS INTEGER) = day
), keyed AS (
    SELECT id, name, key2, CASE (SELECT day FROM asked) WHEN 2 THEN key2 WHEN 3 THEN key3 END AS key FROM sides
    WHERE positions <= (SELECT positions FROM asked WHERE positions IN (SELECT positions FROM side_census)) ORDER BY id
)
SELECT min(key2) AS key2, count(*) AS sides, group_concat(name, '; ') AS names FROM keyed
WHERE key IS NOT NULL GROUP BY key HAVING count(*) > 1 ORDER BY min(id);
