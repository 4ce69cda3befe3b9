-- On which NoGo boards of two or more regions does just one lift add? One board for each class.
-- Reads the collection nogo_boards.
-- :points integer: the most points that a board may have (default 12)
WITH asked (points) AS (
    SELECT CAST(points AS INTEGER) FROM (SELECT coalesce(nullif(:points, ''), 12) AS points)
    WHERE CAST(points AS INTEGER) = points
)
SELECT board, height, width, boards, criterion, adds, box_adds FROM nogo_classes
WHERE adds <> box_adds AND regions > 1 AND height * width <= (SELECT points FROM asked)
ORDER BY height * width, stones, id;
