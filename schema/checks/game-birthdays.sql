-- A game is born the day after its youngest option.
-- Collections: games
SELECT name, birthday FROM games g
WHERE birthday <> (
    SELECT coalesce(max(o.birthday) + 1, 0) FROM game_options JOIN games o ON o.name = option WHERE game = g.name
);
