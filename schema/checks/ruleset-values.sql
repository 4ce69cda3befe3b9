-- The measures of a value mirror those of its negative, and are those in games if it is born by day three.
-- Collections: rulesets, games
SELECT v.name FROM ruleset_values v JOIN ruleset_values n ON n.id = v.negative_id
WHERE (n.negative_id, n.birthday, n.left_stop, n.mean, n.temperature, n.outcome)
    IS NOT (v.id, v.birthday, -v.right_stop, -v.mean, v.temperature, substr('RLNP', instr('LRNP', v.outcome), 1))
UNION ALL
SELECT name FROM games g JOIN ruleset_values v USING (name)
WHERE (g.birthday, g.outcome, g.left_stop, g.right_stop, g.mean, g.temperature, g.atomic_weight)
    IS NOT (v.birthday, v.outcome, v.left_stop, v.right_stop, v.mean, v.temperature, v.atomic_weight);
