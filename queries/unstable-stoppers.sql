-- Which stoppers have an idempotent degree and two different varieties?
-- Needs the collection conjectures.
SELECT name, positions, degree, upsum_variety, downsum_variety FROM unstable_stoppers ORDER BY positions, length(name), name
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'conjectures' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection conjectures, which onside build --with conjectures adds')
    ELSE -1
END;
