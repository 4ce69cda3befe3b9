-- Which tinies does each ruleset have, and what is the smallest position with each? It has their minies too.
-- Reads the collection rulesets.
-- :ruleset amazons|backsliding_toads_and_frogs|clobber|domineering|toads_and_frogs: the ruleset (default all of them)
SELECT ruleset, name AS value, size, position FROM ruleset_values JOIN ruleset_smallest ON value_id = id
WHERE kind = 'tiny' AND ruleset = coalesce(lower(trim(nullif(:ruleset, ''))), ruleset)
ORDER BY ruleset, size, id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'rulesets' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection rulesets, which onside build adds')
    WHEN typeof(:ruleset) = 'blob' OR lower(trim(nullif(:ruleset, ''))) NOT IN (SELECT name FROM rulesets)
        THEN json_extract('{}', 'the parameter :ruleset must be a name in the table rulesets')
    ELSE -1
END;
