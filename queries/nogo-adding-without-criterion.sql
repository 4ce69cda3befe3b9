-- Which NoGo boards add although a group joins two of their regions? One board for each class.
-- Reads the collection nogo_boards.
-- :points integer: the most points that a board may have (default 12)
WITH asked (points) AS (SELECT CAST(coalesce(nullif(:points, ''), 12) AS INTEGER))
SELECT board, height, width, boards, regions, name AS value
FROM nogo_classes c JOIN nogo_values v ON v.id = value_id
WHERE adds AND NOT criterion AND height * width <= (SELECT points FROM asked)
ORDER BY height * width, stones, c.id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_boards' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_boards, which onside build adds')
    WHEN CAST(:points AS INTEGER) <> nullif(:points, '')
        THEN json_extract('{}', 'the parameter :points must be a whole number')
    ELSE -1
END;
