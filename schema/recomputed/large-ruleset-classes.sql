-- Some packed classes of each size, from rules that split no board.
-- Collections: large_rulesets
WITH numbered AS (SELECT *, row_number() OVER (PARTITION BY size_id ORDER BY position) AS place FROM large_ruleset_classes),
sample AS MATERIALIZED (
    SELECT ruleset, unpacked(position) AS position, unpacked(coalesce(exchanged, position)) AS exchanged, value_id
    FROM numbered JOIN ruleset_sizes ON id = size_id WHERE place % 9973 = 1
)
SELECT ruleset, position FROM sample JOIN ruleset_values v ON v.id = value_id JOIN ruleset_values n ON n.id = v.negative_id
WHERE (v.name, n.name) IS NOT (plain_value(ruleset, position), plain_value(ruleset, exchanged));
