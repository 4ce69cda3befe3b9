-- Which NoGo boards add although a group joins two of their regions? One board for each class.
-- Reads the collection nogo_boards.
-- :points integer: the most points that a board may have (default 12)
WITH asked (points) AS (
    SELECT CAST(points AS INTEGER) FROM (SELECT coalesce(nullif(:points, ''), 12) AS points)
    WHERE CAST(points AS INTEGER) = points
)
SELECT board, height, width, boards, regions, name AS value
FROM nogo_classes c JOIN nogo_values v ON v.id = value_id
WHERE adds AND NOT criterion AND height * width <= (SELECT points FROM asked)
ORDER BY height * width, stones, c.id;
