-- A key has a letter for each test game, key3 continues key2, and both start with the outcome.
-- Collections: sides
SELECT name FROM sides
WHERE length(key3) <> (SELECT count(*) FROM games)
    OR key3 GLOB '*[^LRNP]*'
    OR key2 <> substr(key3, 1, (SELECT count(*) FROM games WHERE birthday <= 2))
    OR outcome <> substr(key2, 1, 1);
