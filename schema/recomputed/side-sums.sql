-- The true and the false decompositions, from their parts.
-- Collections: side_sums
SELECT side, sum FROM side_decompositions
WHERE side IS NOT computed(sum, iif(reading = 'both', 'name', reading))
UNION ALL
SELECT side, sum FROM false_sums WHERE value = side OR value IS NOT computed(sum, reading);
