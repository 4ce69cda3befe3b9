-- The regions to two positions and every 257th of three, from their moves.
-- Collections: regions
SELECT label FROM regions
WHERE (positions < 3 OR code % 257 = 0) AND (onside, offside, draws, left_first, right_first) IS NOT (
    computed(label, 'onside'), computed(label, 'offside'), computed(label, 'draws'),
    computed(label, 'left_first'), computed(label, 'right_first'));
