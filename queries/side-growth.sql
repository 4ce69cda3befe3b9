-- How many sides are there at each size, exactly and by each key?
SELECT size.positions, count(*) AS sides, count(DISTINCT key3) AS by_key3, count(DISTINCT key2) AS by_key2,
    sum(is_finite) AS finite,
    nullif((SELECT count(*) FROM pair_census WHERE positions = size.positions), 0) AS pairs
FROM (SELECT DISTINCT positions FROM side_census) size JOIN sides ON sides.positions <= size.positions
GROUP BY size.positions
UNION ALL
-- At six positions no key3 is stored, and no pair is counted.
SELECT 6, count(*), NULL, count(DISTINCT key2), sum(is_finite), NULL
FROM (SELECT key2, is_finite FROM sides UNION ALL SELECT key2, is_finite FROM six_position_sides)
HAVING EXISTS (SELECT 1 FROM six_position_sides);
