-- The negative of a six-position stopper is listed too, and mirrors it. The listing finds the two apart.
-- Collections: six_position_sides
SELECT s.name, s.negative FROM six_position_sides s LEFT JOIN six_position_sides n ON n.name = s.negative
WHERE s.is_stopper AND (n.negative, n.is_stopper, n.left_stop, n.longest_cycle)
    IS NOT (s.name, 1, -s.right_stop, s.longest_cycle);
