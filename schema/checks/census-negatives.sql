-- A side is the offside of as many regions as its negative is the onside of.
-- Collections: side_census, sides
SELECT c.positions, c.side FROM side_census c JOIN sides s ON s.name = c.side
LEFT JOIN side_census n ON n.positions = c.positions AND n.side = s.negative
WHERE c.offside_regions IS NOT n.onside_regions;
