-- Of the NoGo boards that fail the criterion, do the symmetric ones add more often?
-- Reads the collection nogo_boards.
WITH kind (symmetric, boards, adding) AS (
    SELECT 1, sum(symmetric_boards), sum(symmetric_boards * adds) FROM nogo_classes WHERE NOT criterion
    UNION ALL
    SELECT 0, sum(boards - symmetric_boards), sum((boards - symmetric_boards) * adds) FROM nogo_classes WHERE NOT criterion
)
SELECT *, round(100.0 * adding / boards, 1) AS percent FROM kind
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_boards' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_boards, which onside build adds')
    ELSE -1
END;
