-- Each side has 50 first regions, or all that it has, and every one of them has that side.
-- Collections: region_joins, side_census
-- Column: first_regions.code
SELECT side, reading, NULL AS code FROM side_census c, (SELECT 'onside' AS reading UNION ALL SELECT 'offside') r
WHERE positions = 4 AND min(50, iif(reading = 'onside', onside_regions, offside_regions))
    <> (SELECT count(*) FROM first_regions f WHERE f.side = c.side AND f.reading = r.reading)
UNION ALL
SELECT side, reading, code FROM first_regions f WHERE side IS NOT (
    SELECT iif(reading = 'onside', onside, offside) FROM four_position_regions
    WHERE left_moves = f.code & 65535 AND right_moves = f.code >> 16);
