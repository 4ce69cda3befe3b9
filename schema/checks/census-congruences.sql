-- For p = 2 and 3, a side has as many regions of n positions as of n - p + 1, modulo p.
-- Collections: side_census
-- Turning p of the positions other than the start sorts the regions into orbits of p, but for those
-- that it fixes. In such a region the p positions act as one, and each of the two passes of that one
-- stands for 2^p - 1 sets of moves, which is 1 modulo p. The builder does not use this.
SELECT c.positions, c.side, p FROM side_census c JOIN (SELECT 2 AS p UNION ALL SELECT 3) ON p < c.positions
LEFT JOIN side_census smaller ON smaller.positions = c.positions - p + 1 AND smaller.side = c.side
WHERE (c.onside_regions - coalesce(smaller.onside_regions, 0)) % p <> 0;
