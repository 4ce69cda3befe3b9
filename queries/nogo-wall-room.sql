-- Do NoGo walls that add without the criterion die out as the regions grow?
-- Needs the collection nogo_walls.
SELECT height, min(west_points, east_points) AS smaller_region,
    count(*) AS boards, sum(adds) AS adding, sum(error_is_infinitesimal AND NOT adds) AS infinitesimal,
    sum(error_temperature > 0) AS hot, round(avg(max(error_temperature, 0)), 2) AS mean_temperature
FROM nogo_walls WHERE NOT criterion GROUP BY height, smaller_region
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_walls' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_walls, which onside build --with nogo_walls adds')
    ELSE -1
END;
