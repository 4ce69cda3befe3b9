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
FROM lifted GROUP BY lift;
