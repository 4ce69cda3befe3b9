-- An offside is at most its onside, and a pair draws exactly when the keys of its sides differ.
-- Collections: pair_census, sides
SELECT p.positions, onside, offside FROM pair_census p
JOIN sides a ON a.name = onside JOIN sides b ON b.name = offside
WHERE NOT EXISTS (SELECT 1 FROM side_order WHERE lower = offside AND upper = onside)
    OR (draws = 0) <> (a.key3 = b.key3);
