-- When a straight wall parts two NoGo regions, how does its thickness affect adding?
-- Reads the collection nogo_boards.
SELECT wall_thickness, sum(boards) AS boards,
    round(100.0 * sum(boards * criterion) / sum(boards), 1) AS percent_criterion,
    round(100.0 * sum(boards * adds) / sum(boards), 1) AS percent_adding,
    round(100.0 * sum(boards * (adds AND NOT criterion)) / sum(boards * (NOT criterion)), 1) AS percent_adding_without_criterion
FROM nogo_classes WHERE wall_thickness IS NOT NULL GROUP BY wall_thickness
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_boards' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_boards, which onside build adds')
    ELSE -1
END;
