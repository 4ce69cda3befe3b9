-- What are the two sides of a four-position code?
-- Reads the collection onside_diagram.
-- :code code: the code, or the label (default 38404994)
-- The offside is the negative of the onside of the code with its halves exchanged.
WITH RECURSIVE given (text) AS (SELECT upper(trim(coalesce(nullif(:code, ''), 38404994)))),
asked (code) AS (
    SELECT CAST(digits AS INTEGER) FROM (SELECT iif(text GLOB 'R4.*', substr(text, 4), text) AS digits FROM given)
    WHERE CAST(digits AS INTEGER) = digits
), walk (negated, bits, node) AS (
    SELECT column1, iif(column1, code >> 16 | ((code & 65535) << 16), code), 1
    FROM asked, (VALUES (0), (1)) WHERE code >> 32 = 0
    UNION ALL
    SELECT negated, bits, iif(bits >> bit & 1, present, absent)
    FROM walk JOIN onside_diagram USING (node) WHERE bit IS NOT NULL
)
SELECT code, max(iif(negated, NULL, name)) AS onside, max(iif(negated, negative, NULL)) AS offside
FROM asked, walk JOIN onside_diagram USING (node) JOIN sides ON name = side GROUP BY code
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'onside_diagram' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection onside_diagram, which onside build adds')
    WHEN typeof(:code) = 'blob' OR NOT EXISTS (SELECT 1 FROM asked WHERE code >> 32 = 0)
        THEN json_extract('{}', 'the parameter :code must be a whole number from 0 to 4294967295, or a label that starts with R4.')
    ELSE -1
END;
