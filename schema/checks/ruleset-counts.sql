-- Each ruleset has every size up to its largest, with the known number of positions.
-- Collections: rulesets
-- The numbers of fixed shapes are A001168 of the OEIS where squares join by sides, and A006770 where also by corners.
WITH RECURSIVE shapes (size, by_sides, by_corners) AS (VALUES
    (1, 1, 1), (2, 2, 4), (3, 6, 20), (4, 19, 110), (5, 63, 638), (6, 216, 3832), (7, 760, 23592), (8, 2725, 147941),
    (9, 9910, NULL), (10, 36446, NULL), (11, 135268, NULL), (12, 505861, NULL), (13, 1903890, NULL), (14, 7204874, NULL),
    (15, 27394666, NULL), (16, 104592937, NULL), (17, 400795844, NULL), (18, 1540820542, NULL)
), strips (size, strips) AS (
    VALUES (1, 3) UNION ALL SELECT size + 1, 3 * strips FROM strips WHERE size < 18
), known AS (
    SELECT name AS ruleset, size, largest_size, CASE name
        WHEN 'domineering' THEN by_sides
        WHEN 'clobber' THEN by_sides << size
        WHEN 'amazons' THEN by_corners * size * (size - 1)
        ELSE strips END AS known
    FROM rulesets, shapes JOIN strips USING (size)
)
SELECT ruleset, size, positions, known FROM known LEFT JOIN ruleset_sizes USING (ruleset, size)
WHERE (size <= largest_size OR positions IS NOT NULL) AND coalesce(positions, 0) IS NOT known;
