-- Which regions of up to three positions draw against more than N day-three values?
-- Reads the collection regions.
-- :n integer: the number of values to exceed (default 690)
WITH asked (n) AS (
    SELECT CAST(n AS INTEGER) FROM (SELECT coalesce(nullif(:n, ''), 690) AS n)
    WHERE CAST(n AS INTEGER) = n
)
SELECT label, positions, code, onside, offside, draws FROM regions WHERE draws > (SELECT n FROM asked)
ORDER BY positions, code;
