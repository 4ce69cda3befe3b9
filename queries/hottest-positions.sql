-- Which values of each ruleset are hottest, and what is the smallest position with each?
-- Past 15 squares of Domineering, it has every value only from temperature 2 up.
-- Reads the collection rulesets.
-- :ruleset amazons|backsliding_toads_and_frogs|clobber|domineering|toads_and_frogs: the ruleset (default all of them)
-- :n integer: the number of values to list for each ruleset (default 5)
SELECT r.name AS ruleset, temperature, size, s.position, v.name AS value
-- In this order, the hottest values are found only once for each ruleset.
FROM rulesets r CROSS JOIN ruleset_values v CROSS JOIN ruleset_smallest s
WHERE r.name = coalesce(lower(trim(nullif(:ruleset, ''))), r.name)
    AND v.id IN (
        SELECT value_id FROM ruleset_smallest JOIN ruleset_values ON id = value_id
        WHERE ruleset = r.name AND temperature IS NOT NULL
        ORDER BY temperature DESC, size, id LIMIT CAST(coalesce(nullif(:n, ''), 5) AS INTEGER)
    )
    AND (s.value_id, s.ruleset) = (v.id, r.name)
ORDER BY r.name, temperature DESC, size, id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'rulesets' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection rulesets, which onside build adds')
    WHEN typeof(:ruleset) = 'blob' OR lower(trim(nullif(:ruleset, ''))) NOT IN (SELECT name FROM rulesets)
        THEN json_extract('{}', 'the parameter :ruleset must be a name in the table rulesets')
    WHEN CAST(:n AS INTEGER) <> nullif(:n, '')
        THEN json_extract('{}', 'the parameter :n must be a whole number')
    ELSE -1
END;
