-- Of the NoGo boards that fail the criterion, what share adds, by the size of the smallest region?
-- Reads the collection nogo_boards.
SELECT smallest_region, sum(boards) AS boards, sum(boards * adds) AS adding,
    round(100.0 * sum(boards * adds) / sum(boards), 1) AS percent
FROM nogo_classes WHERE NOT criterion GROUP BY smallest_region
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_boards' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_boards, which onside build adds')
    ELSE -1
END;
