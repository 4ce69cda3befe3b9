-- The covers of every 200th game, from their definition and exact comparison.
-- Collections: games
WITH above (lower, upper) AS MATERIALIZED (
    SELECT a.name, b.name FROM games a, games b WHERE a.id % 200 = 7 AND relation(a.name, b.name) = '<'
), stored (lower, upper) AS MATERIALIZED (
    SELECT lower, upper FROM game_covers JOIN games ON name = lower WHERE id % 200 = 7
)
SELECT * FROM (SELECT * FROM stored EXCEPT SELECT * FROM above)
UNION ALL
-- Whatever is above a game is at least one of its covers, and a cover is at least no other.
SELECT lower, upper FROM above a WHERE (
    SELECT iif((a.lower, a.upper) IN stored, count(*) <> 1, count(*) = 0) FROM stored c
    WHERE c.lower = a.lower AND relation(c.upper, a.upper) IN ('<', '='));
