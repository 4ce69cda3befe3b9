-- What is the addition table of the sides of two positions, as a square?
WITH sums (id, a, b, sum) AS (
    SELECT id, a, b, iif(upsum = downsum, upsum, upsum || ' & ' || downsum)
    FROM sides CROSS JOIN side_additions ON a = name WHERE positions <= 2
)
SELECT a AS "+",
    max(iif(b = '0', sum, NULL)) AS "0",
    max(iif(b = '1', sum, NULL)) AS "1",
    max(iif(b = '-1', sum, NULL)) AS "-1",
    max(iif(b = '*', sum, NULL)) AS "*",
    max(iif(b = 'on', sum, NULL)) AS "on",
    max(iif(b = 'off', sum, NULL)) AS "off",
    max(iif(b = 'over', sum, NULL)) AS "over",
    max(iif(b = 'under', sum, NULL)) AS "under",
    max(iif(b = 'upon*', sum, NULL)) AS "upon*",
    max(iif(b = '-upon*', sum, NULL)) AS "-upon*"
FROM sums GROUP BY id
ORDER BY instr(' 0 1 -1 * on off over under upon* -upon* ', ' ' || a || ' ');
