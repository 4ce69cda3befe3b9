-- What are the sums of some chosen sides?
-- :sides sides: the sides, of up to four positions, with `;` between them (default all up to `positions`)
-- :positions 1..4: the largest size to include (default 2, or 4 if sides are given)
WITH named (name) AS (
    SELECT trim(value) FROM json_each('[' || replace(json_quote(CAST(nullif(:sides, '') AS TEXT)), ';', '","') || ']')
    WHERE trim(value) <> ''
), asked (positions) AS (
    SELECT CAST(coalesce(nullif(:positions, ''), iif(EXISTS (SELECT 1 FROM named), 4, 2)) AS INTEGER)
), chosen AS MATERIALIZED (
    SELECT id, name FROM sides WHERE positions <= (SELECT positions FROM asked)
        AND (name IN named OR NOT EXISTS (SELECT 1 FROM named))
)
SELECT a, b, upsum, downsum, iif(upsum = downsum, upsum, upsum || ' & ' || downsum) AS sum
FROM chosen x, chosen y CROSS JOIN side_additions ON a = x.name AND b = y.name
ORDER BY x.id, y.id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN CAST(:positions AS INTEGER) <> nullif(:positions, '') OR CAST(nullif(:positions, '') AS INTEGER) NOT BETWEEN 1 AND 4
        THEN json_extract('{}', 'the parameter :positions must be a whole number from 1 to 4')
    WHEN typeof(:sides) = 'blob' OR EXISTS (SELECT 1 FROM named WHERE name NOT IN (SELECT name FROM chosen))
        THEN json_extract('{}', 'the parameter :sides must be names in the table sides, of the sizes asked for, with ; between them')
    WHEN typeof(:sides) = 'integer' AND 'sqlite_parameters' IN (SELECT name FROM sqlite_temp_schema)
        THEN json_extract('{}', 'the parameter :sides must be quoted twice, or the shell works it out as arithmetic')
    ELSE -1
END;
