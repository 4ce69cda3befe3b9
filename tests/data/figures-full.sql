-- Published figures that need a full build, in the form of `figures.sql`.

SELECT count(*), count(DISTINCT key2), sum(longest_cycle = 4), sum(longest_cycle = 4 AND positions = 5), sum(longest_cycle NOT IN (0, 1, 4)) FROM sides
= 5066|416|8|8|0
SELECT count(*), sum(onside_regions), sum(onside_regions * (side = 'on')) FROM side_census WHERE positions = 5
= 5066|1125899906842624|998031549792256
SELECT name, in_build FROM collections WHERE name GLOB '*_5'
= pair_census_5|0; side_census_5|1
SELECT count(*), sum(lower = 'over'), sum(lower = '1/4') FROM side_order WHERE upper = '1/8' AND lower IN ('over', '1/8', '1/4')
= 2|1|0
