-- A game's negative mirrors its measures.
-- Collections: games
SELECT g.name, g.negative FROM games g LEFT JOIN games n ON n.name = g.negative
WHERE (n.negative, n.birthday, n.left_stop, n.mean, n.temperature, n.atomic_weight)
    IS NOT (g.name, g.birthday, -g.right_stop, -g.mean, g.temperature, -g.atomic_weight);
