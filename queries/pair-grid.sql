-- How many regions of one size have each (onside, offside) pair?
-- :positions pair_size: the size (default 2)
SELECT onside, offside, regions, draws, example FROM pair_census
WHERE positions = coalesce(nullif(:positions, ''), 2)
ORDER BY regions DESC, onside, offside;
