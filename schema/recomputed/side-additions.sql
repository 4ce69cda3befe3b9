-- One sum in 107, by exact comparison with the whole product graph.
-- Collections: side_algebra, sides
SELECT x.name AS a, y.name AS b FROM side_addition_ids t
JOIN sides x ON x.id = t.a JOIN sides y ON y.id = t.b
JOIN side_totals up ON up.id = t.upsum JOIN side_totals down ON down.id = t.downsum
WHERE (t.a * 100 + t.b) % 107 = 0
    AND (equals_sum(up.name, x.name, y.name, 'onside'), equals_sum(down.name, x.name, y.name, 'offside')) IS NOT (1, 1);
