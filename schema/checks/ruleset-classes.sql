-- The census of each size agrees with the classes that are stored for it.
-- Collections: rulesets
WITH by_value AS (
    SELECT ruleset, size, value_id, sum(images * (1 + (exchanged IS NOT NULL))) AS members
    FROM ruleset_classes GROUP BY 1, 2, 3
), found AS (
    SELECT ruleset, size, sum(members) AS positions,
        2 * count(DISTINCT min(id, negative_id)) - sum(id = negative_id) AS distinct_values,
        sum(members * (name = '0')) AS zero, sum(members * (outcome IS 'L' OR outcome IS 'R')) / 2 AS won_by_left,
        max(temperature) AS temperature
    FROM by_value JOIN ruleset_values ON id = value_id GROUP BY 1, 2
)
SELECT ruleset, size FROM ruleset_sizes s LEFT JOIN found f USING (ruleset, size)
WHERE collection = 'rulesets' AND (
    (s.positions, s.distinct_values, s.zero) IS NOT (f.positions, f.distinct_values, f.zero)
    -- A loopy game can be greater than 0 and yet be drawn.
    OR iif(hottest IS NULL, positive < won_by_left, (positive, highest_temperature) <> (won_by_left, temperature))
);
