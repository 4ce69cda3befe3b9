-- Which nimbers does each ruleset have, and what is the smallest position with each?
-- Reads the collection rulesets.
SELECT ruleset, name AS value, size, position FROM ruleset_values JOIN ruleset_smallest ON value_id = id
WHERE kind = 'nimber' ORDER BY ruleset, birthday
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'rulesets' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection rulesets, which onside build adds')
    ELSE -1
END;
