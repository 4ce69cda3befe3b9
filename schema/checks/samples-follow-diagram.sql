-- The diagram gives each sampled region the onside that direct comparison gave it.
-- Collections: samples, side_census
WITH RECURSIVE walk (code, onside, node, steps) AS (
    SELECT code, onside, 1, 0 FROM samples
    UNION ALL
    SELECT code, onside, iif(code >> bit & 1, present, absent), steps + 1
    FROM walk JOIN onside_diagram USING (node) WHERE bit IS NOT NULL AND steps < 32
)
SELECT code, onside, side FROM walk JOIN onside_diagram USING (node) WHERE side <> onside;
