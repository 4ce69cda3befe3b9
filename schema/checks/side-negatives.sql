-- A side's negative mirrors it.
-- Collections: sides
SELECT s.name, s.negative FROM sides s LEFT JOIN sides n ON n.name = s.negative
WHERE (n.negative, n.positions, n.left_stop, n.longest_cycle)
    IS NOT (s.name, s.positions, -s.right_stop, s.longest_cycle);
