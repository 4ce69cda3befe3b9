-- Parts are smaller than their side, and a side is a sum exactly when its negative is.
-- Collections: side_sums
SELECT side, parts FROM side_decompositions d JOIN sides s ON s.name = side
WHERE EXISTS (SELECT 1 FROM sides WHERE name IN (first, second, third) AND positions >= s.positions)
    OR NOT EXISTS (SELECT 1 FROM side_decompositions WHERE side = s.negative AND parts = d.parts);
