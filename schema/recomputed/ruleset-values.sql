-- The measures of some hundreds of the values of rulesets, from their names, and their smallest positions.
-- Collections: rulesets
WITH sample AS MATERIALIZED (SELECT * FROM ruleset_values WHERE id % (SELECT max(id) / 400 + 1 FROM ruleset_values) = 0)
SELECT name FROM sample
WHERE (name, outcome, birthday, left_stop, right_stop, mean, temperature, atomic_weight_name, coalesce(atomic_weight, atomic_weight_name)) IS NOT (
    game_name(name), game_outcome(name), game_birthday(name), game_stop(name, 'left'), game_stop(name, 'right'),
    computed(name, 'mean'), computed(name, 'temperature'), game_name(game_atomic_weight(name)), game_atomic_weight(name))
UNION ALL
SELECT name FROM sample JOIN ruleset_smallest ON value_id = id WHERE name IS NOT plain_value(ruleset, position);
