-- Every third game, from its braces.
-- Collections: games
SELECT name FROM games
WHERE id % 3 = 1 AND (name, negative, outcome, birthday, left_stop, right_stop, mean, temperature, reduced) IS NOT (
    computed(braces, 'name'), computed('-' || braces, 'name'), computed(braces, 'outcome'),
    computed(braces, 'birthday'), computed(braces, 'left_stop'), computed(braces, 'right_stop'),
    computed(braces, 'mean'), computed(braces, 'temperature'), computed(braces, 'reduced'));
