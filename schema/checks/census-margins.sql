-- The pairs of each size sum to the counts of single sides, as onsides and as offsides.
-- Collections: side_census, pair_census
SELECT positions, side FROM side_census c
LEFT JOIN (SELECT positions, onside AS side, sum(regions) AS ons FROM pair_census GROUP BY 1, 2) USING (positions, side)
LEFT JOIN (SELECT positions, offside AS side, sum(regions) AS offs FROM pair_census GROUP BY 1, 2) USING (positions, side)
WHERE (positions <= 4 OR (SELECT in_build FROM collections WHERE name = 'pair_census_5'))
    AND (ons, offs) IS NOT (onside_regions, offside_regions);
