-- How much of the four-position census does each sample find?
-- Reads the collection samples.
WITH source (name, onside, offside, draws, regions) AS MATERIALIZED (
    SELECT 'sample ' || chance, onside, offside, draws, count(*) FROM samples GROUP BY 1, 2, 3
    UNION ALL
    SELECT 'census', onside, offside, draws, regions FROM pair_census WHERE positions = 4
), met (name, sides) AS (
    SELECT name, count(*) FROM (SELECT name, onside FROM source UNION SELECT name, offside FROM source) GROUP BY name
)
SELECT name AS source, sum(regions) AS regions, sides, count(*) AS pairs,
    round(100.0 * sum(regions * (onside = offside)) / sum(regions), 2) AS percent_one_side,
    round(100.0 * sum(regions * (onside = 'on' AND offside = 'off')) / sum(regions), 2) AS percent_dud,
    round(1.0 * sum(regions * draws) / sum(regions), 1) AS mean_draws
FROM source JOIN met USING (name) GROUP BY name
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'samples' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection samples, which onside build adds')
    ELSE -1
END;
