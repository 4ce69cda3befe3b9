-- Which values born by day three does each ruleset have, and what is the smallest position with each?
-- It covers only the sizes at which every position is stored.
-- Reads the collection rulesets.
-- :ruleset amazons|backsliding_toads_and_frogs|clobber|domineering|toads_and_frogs: the ruleset (default all of them)
SELECT ruleset, g.name AS value, g.birthday, size, position
FROM games g JOIN ruleset_values v USING (name) JOIN ruleset_smallest ON value_id = v.id
WHERE size <= (SELECT largest_size FROM rulesets WHERE name = ruleset)
    AND ruleset = coalesce(lower(trim(nullif(:ruleset, ''))), ruleset)
ORDER BY ruleset, g.id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'rulesets' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection rulesets, which onside build adds')
    WHEN typeof(:ruleset) = 'blob' OR lower(trim(nullif(:ruleset, ''))) NOT IN (SELECT name FROM rulesets)
        THEN json_extract('{}', 'the parameter :ruleset must be a name in the table rulesets')
    ELSE -1
END;
