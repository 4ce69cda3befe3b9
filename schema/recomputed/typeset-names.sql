-- Every Unicode and LaTeX name reads back as its game.
-- Collections: notation, games, sides
SELECT name FROM (SELECT name, unicode, latex FROM games UNION SELECT name, unicode, latex FROM sides)
WHERE (name, name) IS NOT (computed(unicode, 'name'), computed(latex, 'name'));
