-- Of the NoGo boards that fail the criterion, do the symmetric ones add more often?
-- Reads the collection nogo_boards.
WITH kind (symmetric, boards, adding) AS (
    SELECT 1, sum(symmetric_boards), sum(symmetric_boards * adds) FROM nogo_classes WHERE NOT criterion
    UNION ALL
    SELECT 0, sum(boards - symmetric_boards), sum((boards - symmetric_boards) * adds) FROM nogo_classes WHERE NOT criterion
)
SELECT *, round(100.0 * adding / boards, 1) AS percent FROM kind;
