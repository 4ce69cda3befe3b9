-- Which values born by day three occur as NoGo boards?
-- Reads the collection nogo_boards.
WITH found AS (
    -- With one min(), SQLite takes `board` from the row that has the minimum.
    SELECT value_id, sum(boards) AS boards, board, min((height * width * 100 + stones) * 1000000 + id)
    FROM nogo_classes GROUP BY value_id
)
SELECT g.name, birthday, boards, board AS smallest_board
FROM found JOIN nogo_values v ON v.id = value_id JOIN games g ON g.name = v.game ORDER BY g.id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_boards' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_boards, which onside build adds')
    ELSE -1
END;
