-- What does the published NoGo census find under each lift?
-- Reads the collection nogo_census.
WITH lifted (lift, height, criterion, symmetric, adds) AS (
    SELECT 'box', height, criterion, symmetric, box_adds FROM nogo_census
    UNION ALL
    SELECT 'group', height, criterion, symmetric, adds FROM nogo_census
)
SELECT lift, count(*) AS boards, sum(adds) AS adding, sum(criterion) AS criterion,
    sum(adds AND NOT criterion) AS adding_without, sum(adds AND NOT criterion AND height = 2) AS of_two_rows,
    sum(symmetric AND NOT adds) AS symmetric_failing, sum(adds AND NOT symmetric) AS asymmetric_adding
FROM lifted GROUP BY lift
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_census' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_census, which onside build adds')
    ELSE -1
END;
