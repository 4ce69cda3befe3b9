-- Some classes of each size of each ruleset, and the hottest position of each, from rules that split no board.
-- Collections: rulesets
WITH numbered AS (SELECT *, row_number() OVER (PARTITION BY ruleset, size ORDER BY position) AS place FROM ruleset_classes)
SELECT ruleset, position FROM numbered JOIN ruleset_values v ON v.id = value_id JOIN ruleset_values n ON n.id = v.negative_id
WHERE place % 199 = 1
    AND (v.name, n.name) IS NOT (plain_value(ruleset, position), plain_value(ruleset, coalesce(exchanged, position)))
UNION ALL
SELECT ruleset, hottest FROM ruleset_sizes
WHERE hottest IS NOT NULL AND highest_temperature IS NOT computed(plain_value(ruleset, hottest), 'temperature');
