-- Every example from its moves, and the counts to four positions from the builder's own census, run again.
-- Collections: side_census
SELECT positions, side FROM side_census
WHERE positions <= 4 AND onside_regions IS NOT onside_regions(positions, side)
    OR side IS NOT computed(example, 'onside');
