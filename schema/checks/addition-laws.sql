-- A side plus its negative has its degree, and a sum with a short game has just one side.
-- Collections: side_algebra, sides
SELECT a, b FROM side_addition_ids JOIN sides x ON x.id = a JOIN sides y ON y.id = b
WHERE upsum <> downsum AND (x.is_finite OR y.is_finite)
UNION ALL
SELECT s.name, s.negative FROM sides s
WHERE s.positions <= 4 AND (s.name, s.degree, s.is_idempotent) IS NOT (
    (SELECT name FROM side_totals WHERE id = s.id),
    (SELECT upsum FROM side_additions WHERE a = s.name AND b = s.negative),
    (SELECT upsum = a AND downsum = a FROM side_additions WHERE a = s.name AND b = s.name));
