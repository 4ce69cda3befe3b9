-- What does the key method call each side, and is it right?
-- Reads the collection vocabulary.
-- :positions size: the largest size to include (default 3)
WITH asked (positions) AS (SELECT CAST(coalesce(nullif(:positions, ''), 3) AS INTEGER))
SELECT side_key_names.* FROM side_key_names JOIN sides ON name = side
WHERE sides.positions <= (SELECT positions FROM asked) ORDER BY id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'vocabulary' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection vocabulary, which onside build adds')
    WHEN nullif(:positions, '') NOT IN (SELECT positions FROM side_census)
        THEN json_extract('{}', 'the parameter :positions must be from 1 to 4, or 5 after onside build --full')
    ELSE -1
END;
