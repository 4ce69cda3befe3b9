-- What does the key method call each side, and is it right?
-- Reads the collection vocabulary.
-- :positions size: the largest size to include (default 3)
WITH asked (positions) AS (
    SELECT CAST(positions AS INTEGER) FROM (SELECT coalesce(nullif(:positions, ''), 3) AS positions)
    WHERE CAST(positions AS INTEGER) = positions
)
SELECT side_key_names.* FROM side_key_names JOIN sides ON name = side
WHERE sides.positions <= (SELECT positions FROM asked WHERE positions IN (SELECT positions FROM side_census)) ORDER BY id;
