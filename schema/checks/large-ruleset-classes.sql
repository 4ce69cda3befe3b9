-- The packed classes of each size have as many positions, and as many that equal 0, as its census.
-- Collections: large_rulesets
SELECT ruleset, size FROM ruleset_sizes s
WHERE collection = 'large_rulesets' AND (positions, zero) IS NOT (
    SELECT sum(images * (1 + (exchanged IS NOT NULL))),
        sum(images * (1 + (exchanged IS NOT NULL))) FILTER (WHERE value_id = (SELECT id FROM ruleset_values WHERE name = '0'))
    FROM large_ruleset_classes WHERE size_id = s.id
);
