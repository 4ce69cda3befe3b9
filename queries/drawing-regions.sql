-- Which regions of up to three positions draw against more than N day-three values?
-- Reads the collection regions.
-- :n integer: the number of values to exceed (default 690)
WITH asked (n) AS (SELECT CAST(coalesce(nullif(:n, ''), 690) AS INTEGER))
SELECT label, positions, code, onside, offside, draws FROM regions WHERE draws > (SELECT n FROM asked)
ORDER BY positions, code
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'regions' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection regions, which onside build adds')
    WHEN CAST(:n AS INTEGER) <> nullif(:n, '')
        THEN json_extract('{}', 'the parameter :n must be a whole number')
    ELSE -1
END;
