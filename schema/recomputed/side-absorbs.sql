-- What the sides of up to three positions absorb, from their sums.
-- Collections: sides
SELECT s.name AS side, g.name AS game FROM sides s, games g
WHERE s.positions <= 3 AND g.birthday IN (1, 2)
    AND (computed(s.name || ' + ' || g.name, 'name') = s.name)
        IS NOT EXISTS (SELECT 1 FROM side_absorbs WHERE side = s.name AND game = g.name);
