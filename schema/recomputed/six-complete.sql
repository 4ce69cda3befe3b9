-- Seeded graphs of six positions, sparse ones and changed examples, each have a listed onside.
-- Collections: six_position_sides
WITH RECURSIVE seed (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM seed WHERE n < 10000),
numbered AS (SELECT example, longest_cycle, row_number() OVER (ORDER BY name) AS n FROM six_position_sides),
sample (region) AS MATERIALIZED (
    SELECT sparse_region(6, n) FROM seed
    UNION ALL
    SELECT mutated_region(example, n) FROM numbered WHERE n % 8 = 0
    UNION ALL
    SELECT mutated_region(example, 32 * numbered.n + seed.n) FROM numbered CROSS JOIN seed
    WHERE longest_cycle > 1 AND seed.n <= 32
), classified (region, onside) AS MATERIALIZED (
    SELECT region, computed(region, 'onside') FROM sample
)
SELECT region, onside FROM classified
WHERE CASE
    WHEN EXISTS (SELECT 1 FROM sides WHERE name = onside) THEN 0
    WHEN EXISTS (SELECT 1 FROM six_position_sides WHERE name = onside) THEN 0
    ELSE NOT EXISTS (SELECT 1 FROM sides_with_no_stopper_form WHERE onside_order(graph, region) = '=')
END;
