-- The pairs to three positions and about a fifth of the others, from their examples.
-- Collections: pair_census
SELECT positions, onside, offside FROM pair_census
WHERE (positions < 4 OR regions % 5 = 0) AND (onside, offside, draws) IS NOT (
    computed(example, 'onside'), computed(example, 'offside'), computed(example, 'draws'));
