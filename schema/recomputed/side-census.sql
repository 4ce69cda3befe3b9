-- The counts to four positions, from a new census, and examples of every size from their moves.
-- Collections: side_census
SELECT positions, side FROM side_census
WHERE positions <= 4 AND onside_regions IS NOT onside_regions(positions, side)
    OR onside_regions % 5 = 0 AND side IS NOT computed(example, 'onside');
