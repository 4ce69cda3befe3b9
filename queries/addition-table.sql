-- What are the sums of some chosen sides?
-- :sides sides: the sides, of up to four positions, with `;` between them (default all up to `positions`)
-- :positions 1..4: the largest size to include (default 2, or 4 if sides are given)
WITH named (name) AS (
    SELECT trim(value) FROM json_each('[' || replace(json_quote(CAST(nullif(:sides, '') AS TEXT)), ';', '","') || ']')
    WHERE value IS NOT NULL
), asked (positions) AS (
    SELECT CAST(positions AS INTEGER)
    FROM (SELECT coalesce(nullif(:positions, ''), iif(EXISTS (SELECT 1 FROM named), 4, 2)) AS positions)
    WHERE CAST(positions AS INTEGER) = positions AND CAST(positions AS INTEGER) <= 4
), chosen AS MATERIALIZED (
    SELECT id, name FROM sides WHERE positions <= (SELECT positions FROM asked)
        AND (name IN named OR NOT EXISTS (SELECT 1 FROM named))
)
SELECT a, b, upsum, downsum, iif(upsum = downsum, upsum, upsum || ' & ' || downsum) AS sum
FROM chosen x, chosen y CROSS JOIN side_additions ON a = x.name AND b = y.name
WHERE NOT EXISTS (SELECT 1 FROM named WHERE name NOT IN (SELECT name FROM chosen))
ORDER BY x.id, y.id;
