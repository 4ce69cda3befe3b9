-- Which values born by day three does each ruleset have, and what is the smallest position with each?
-- Reads the collection rulesets.
SELECT ruleset, g.name AS value, g.birthday, size, position
FROM games g JOIN ruleset_values v USING (name) JOIN ruleset_smallest ON value_id = v.id
ORDER BY ruleset, g.id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'rulesets' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection rulesets, which onside build adds')
    ELSE -1
END;
