-- A side born by day three has that game's stops, and is a second-player win beside its negative.
-- Collections: sides
SELECT s.name FROM sides s LEFT JOIN games g ON g.name = s.name LEFT JOIN games n ON n.name = g.negative
WHERE s.game IS NOT g.name
    OR g.name IS NOT NULL AND (s.is_finite, s.left_stop, s.right_stop, substr(s.key3, n.id, 1))
        <> (1, g.left_stop, g.right_stop, 'P');
