-- Do NoGo walls that add without the criterion die out as the regions grow?
-- Needs the collection nogo_walls.
SELECT height, min(west_points, east_points) AS smaller_region,
    count(*) AS boards, sum(adds) AS adding, sum(error_is_infinitesimal AND NOT adds) AS infinitesimal,
    sum(error_temperature > 0) AS hot, round(avg(max(error_temperature, 0)), 2) AS mean_temperature
FROM nogo_walls WHERE NOT criterion GROUP BY height, smaller_region;
