-- On which NoGo boards of two or more regions does just one lift add? One board for each class.
-- Reads the collection nogo_boards.
-- :points integer: the most points that a board may have (default 12)
WITH asked (points) AS (SELECT CAST(coalesce(nullif(:points, ''), 12) AS INTEGER))
SELECT board, height, width, boards, criterion, adds, box_adds FROM nogo_classes
WHERE adds <> box_adds AND regions > 1 AND height * width <= (SELECT points FROM asked)
ORDER BY height * width, stones, id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_boards' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_boards, which onside build adds')
    WHEN CAST(:points AS INTEGER) <> nullif(:points, '')
        THEN json_extract('{}', 'the parameter :points must be a whole number')
    ELSE -1
END;
