-- In which regions of up to three positions does it matter who is komaster?
-- These are the regions whose thermograph it changes, with a row for each komaster that settles them.
-- Reads the collection region_kos.
SELECT label, komaster, mast_name AS mast, temperature_name AS temperature, left_wall, right_wall FROM region_kos
WHERE label IN (
    SELECT label FROM region_kos GROUP BY label HAVING count(*) < 3 OR count(DISTINCT left_wall || right_wall) > 1
)
ORDER BY positions, code, komaster
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'region_kos' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection region_kos, which onside build adds')
    ELSE -1
END;
