-- The diagram tests bits in order, and no test is idle.
-- Collections: side_census
SELECT n.node FROM onside_diagram n
LEFT JOIN onside_diagram a ON a.node = n.absent LEFT JOIN onside_diagram p ON p.node = n.present
WHERE n.absent = n.present
    OR a.bit % 16 * 2 + a.bit / 16 <= n.bit % 16 * 2 + n.bit / 16
    OR p.bit % 16 * 2 + p.bit / 16 <= n.bit % 16 * 2 + n.bit / 16;
