-- Does a NoGo wall's thickness matter, or only its colouring?
-- Needs the collection nogo_walls.
SELECT iif(instr(board, 'b') AND instr(board, 'r'), 2, 1) AS colours, thickness,
    count(*) AS boards, sum(criterion) AS criterion, sum(adds) AS adding,
    round(avg(max(error_temperature, 0)), 2) AS mean_temperature
FROM nogo_walls GROUP BY colours, thickness
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_walls' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_walls, which onside build --with nogo_walls adds')
    ELSE -1
END;
