-- Of the NoGo boards that fail the criterion, what share adds, by the size of the smallest region?
-- Reads the collection nogo_boards.
SELECT smallest_region, sum(boards) AS boards, sum(boards * adds) AS adding,
    round(100.0 * sum(boards * adds) / sum(boards), 1) AS percent
FROM nogo_classes WHERE NOT criterion GROUP BY smallest_region;
