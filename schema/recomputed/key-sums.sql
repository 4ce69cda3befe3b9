-- Every 23rd of the key method's sums, from its parts.
-- Collections: key_sums
SELECT sum FROM key_sums
WHERE id % 23 = 1 AND (onside, offside, onside_key2) IS NOT (
    computed(sum, 'onside'), computed(sum, 'offside'), computed(sum, 'key2'));
