-- The covers follow the rule that built them: ordered pairs whose levels differ by one.
-- Collections: games
WITH expected AS MATERIALIZED (
    SELECT a.name AS lower, b.name AS upper FROM games a JOIN games b ON b.level = a.level + 1
    WHERE a.wins & ~b.wins = 0
)
SELECT 'missing' AS fault, * FROM (SELECT * FROM expected EXCEPT SELECT * FROM game_covers)
UNION ALL
SELECT 'extra', * FROM (SELECT * FROM game_covers EXCEPT SELECT * FROM expected);
