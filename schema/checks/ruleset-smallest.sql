-- The smallest position with a value is a stored one that has it, and no stored class with it is smaller.
-- Collections: rulesets
SELECT ruleset, s.position FROM ruleset_smallest s JOIN ruleset_values v ON v.id = s.value_id JOIN ruleset_sizes USING (ruleset, size)
WHERE collection <> 'large_rulesets'
    AND NOT EXISTS (SELECT 1 FROM ruleset_classes c WHERE (c.ruleset, c.position, c.size, c.value_id) = (s.ruleset, s.position, s.size, v.id))
    AND NOT EXISTS (SELECT 1 FROM ruleset_classes c WHERE (+c.ruleset, c.exchanged, c.size, c.value_id) = (s.ruleset, s.position, s.size, v.negative_id))
UNION ALL
SELECT ruleset, c.position FROM ruleset_classes c LEFT JOIN ruleset_smallest s USING (value_id, ruleset)
WHERE s.size IS NULL OR s.size > c.size;
