-- Which stored NoGo board with a given value has the fewest points, then the fewest stones?
-- Reads the collection nogo_boards.
-- :value game: the value (default 1/2)
SELECT board, height, width, stones FROM nogo_classes
WHERE value_id = (SELECT id FROM nogo_values WHERE name = coalesce(nullif(:value, ''), '1/2'))
ORDER BY height * width, stones, id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_boards' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_boards, which onside build adds')
    WHEN nullif(:value, '') NOT IN (SELECT name FROM nogo_values) AND :value NOT IN (SELECT name FROM games)
        AND :value NOT IN (SELECT name FROM sides)
        THEN json_extract('{}', 'the parameter :value must be a name in nogo_values, games or sides')
    WHEN typeof(:value) = 'integer' AND 'sqlite_parameters' IN (SELECT name FROM sqlite_temp_schema)
        THEN json_extract('{}', 'the parameter :value must be quoted twice, or the shell works it out as arithmetic')
    ELSE 1
END;
