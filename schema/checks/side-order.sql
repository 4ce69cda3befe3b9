-- Beside a short side, the exact order says what the keys say.
-- Collections: sides
SELECT s.name AS side, g.name AS game
FROM sides s, sides f JOIN games g ON g.name = f.game JOIN games n ON n.name = g.negative
WHERE s.positions <= 4 AND f.positions <= 4
    AND (substr(s.key3, n.id, 1) IN ('L', 'P'))
        <> EXISTS (SELECT 1 FROM side_order WHERE lower = f.name AND upper = s.name);
