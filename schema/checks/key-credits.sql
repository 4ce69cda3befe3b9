-- Each new key is credited to the first sum that has it, if any does.
-- Collections: key_sums
WITH reading (key2, id) AS (
    SELECT onside_key2, id FROM key_sums UNION ALL SELECT offside_key2, id FROM key_sums
), simplest AS MATERIALIZED (SELECT key2, min(id) AS id FROM reading GROUP BY key2)
SELECT key2, c.sum AS credited, s.sum AS simplest
FROM key_credits c LEFT JOIN simplest USING (key2) LEFT JOIN key_sums s USING (id)
WHERE c.sum IS NOT s.sum;
