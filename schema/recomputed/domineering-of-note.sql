-- Every position of note that is past the complete sizes, from rules that split no board.
-- Collections: domineering_18
SELECT position FROM ruleset_classes JOIN ruleset_sizes USING (ruleset, size) JOIN ruleset_values v ON v.id = value_id
WHERE collection = 'domineering_18' AND name IS NOT plain_value(ruleset, position);
