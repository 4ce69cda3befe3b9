-- Every tenth sampled region, from its moves.
-- Collections: samples
SELECT chance, label FROM samples
WHERE number % 10 = 1 AND (onside, offside, draws) IS NOT (
    computed(label, 'onside'), computed(label, 'offside'), computed(label, 'draws'));
