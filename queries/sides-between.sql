-- Which sides lie between two others, ends included?
-- :lower side: the lesser side (default under)
-- :upper side: the greater side (default over)
SELECT name, positions, outcome FROM sides
WHERE name IN (SELECT upper FROM side_order WHERE lower = coalesce(nullif(:lower, ''), 'under'))
    AND name IN (SELECT lower FROM side_order WHERE upper = coalesce(nullif(:upper, ''), 'over'))
ORDER BY id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN nullif(:lower, '') NOT IN (SELECT name FROM sides)
        THEN json_extract('{}', 'the parameter :lower must be a name in the table sides')
    WHEN nullif(:upper, '') NOT IN (SELECT name FROM sides)
        THEN json_extract('{}', 'the parameter :upper must be a name in the table sides')
    WHEN typeof(:lower) = 'integer' AND 'sqlite_parameters' IN (SELECT name FROM sqlite_temp_schema)
        THEN json_extract('{}', 'the parameter :lower must be quoted twice, or the shell works it out as arithmetic')
    WHEN typeof(:upper) = 'integer' AND 'sqlite_parameters' IN (SELECT name FROM sqlite_temp_schema)
        THEN json_extract('{}', 'the parameter :upper must be quoted twice, or the shell works it out as arithmetic')
    ELSE -1
END;
