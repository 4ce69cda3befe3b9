-- Which stored NoGo board with a given value has the fewest points, then the fewest stones?
-- Reads the collection nogo_boards.
-- :value game: the value (default 1/2)
SELECT board, height, width, stones FROM nogo_classes
WHERE value_id = (SELECT id FROM nogo_values WHERE name = coalesce(nullif(:value, ''), '1/2'))
ORDER BY height * width, stones, id LIMIT 1;
