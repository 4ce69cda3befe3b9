-- What is the smallest position with a given value, in each ruleset and in NoGo?
-- Reads the collection rulesets.
-- :value game: the value (default *2)
WITH asked (name) AS (SELECT CAST(coalesce(nullif(:value, ''), '*2') AS TEXT))
SELECT ruleset, size, position FROM ruleset_smallest
WHERE value_id = (SELECT id FROM ruleset_values JOIN asked USING (name))
UNION ALL
SELECT * FROM (
    SELECT 'nogo', height * width, board FROM nogo_classes
    WHERE value_id = (SELECT id FROM nogo_values JOIN asked USING (name))
    ORDER BY height * width, stones, id LIMIT 1
)
ORDER BY ruleset
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'rulesets' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection rulesets, which onside build adds')
    WHEN nullif(:value, '') NOT IN (SELECT name FROM ruleset_values) AND :value NOT IN (SELECT name FROM nogo_values)
        AND :value NOT IN (SELECT name FROM games) AND :value NOT IN (SELECT name FROM sides)
        THEN json_extract('{}', 'the parameter :value must be a name in ruleset_values, nogo_values, games or sides, so either it is spelt otherwise there or no stored position has it')
    WHEN typeof(:value) = 'integer' AND 'sqlite_parameters' IN (SELECT name FROM sqlite_temp_schema)
        THEN json_extract('{}', 'the parameter :value must be quoted twice, or the shell works it out as arithmetic')
    ELSE -1
END;
