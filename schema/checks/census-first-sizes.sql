-- A side enters the census at its own size, with its example, and stays at every larger size.
-- Collections: sides, side_census
SELECT name, size.positions FROM sides s
JOIN (SELECT DISTINCT positions FROM side_census) size
LEFT JOIN side_census c ON c.positions = size.positions AND c.side = name
WHERE (c.side IS NOT NULL) <> (size.positions >= s.positions)
    OR size.positions = s.positions AND c.example <> s.example;
