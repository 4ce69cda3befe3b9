-- Each pair of three positions has its letters, which give its winners beside 0, and a draw just if it has one.
-- Collections: region_joins, regions
SELECT c.example FROM pair_census c LEFT JOIN region_pairs p USING (onside, offside)
WHERE c.positions = 3 AND (substr(c.left_first, 1, 1), substr(c.right_first, 1, 1), c.draws > 0) IS NOT (
    CAST(substr(p.left_first, 1, 1) AS TEXT), CAST(substr(p.right_first, 1, 1) AS TEXT),
    instr(p.left_first || p.right_first, 'd') > 0);
