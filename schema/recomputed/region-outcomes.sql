-- Every 149th game beside each pair of sides, from their sum.
-- Collections: region_joins, games
SELECT p.onside, p.offside, g.name FROM region_pairs p, games g
WHERE (p.id + g.id) % 149 = 0
    AND CAST(substr(p.left_first, g.id, 1) || substr(p.right_first, g.id, 1) AS TEXT) IS NOT (
        SELECT substr(computed(sum, 'left_first'), 1, 1) || substr(computed(sum, 'right_first'), 1, 1)
        FROM (SELECT '(' || p.onside || ' & ' || p.offside || ') + ' || g.name AS sum));
