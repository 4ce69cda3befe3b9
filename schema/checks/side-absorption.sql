-- A side absorbs a game exactly when it absorbs the negative, and a short side absorbs nothing.
-- Collections: sides
SELECT side, a.game FROM side_absorbs a JOIN games g ON g.name = a.game JOIN sides s ON s.name = side
WHERE s.is_finite OR NOT EXISTS (SELECT 1 FROM side_absorbs WHERE side = a.side AND game = g.negative);
