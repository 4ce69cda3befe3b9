-- Which sides of up to four positions are idempotent, and which of those sides does each absorb?
WITH absorbed AS MATERIALIZED (
    SELECT t.a, t.b, other.id, other.is_idempotent FROM sides s
    CROSS JOIN side_additions t ON t.a = s.name CROSS JOIN sides other ON other.name = t.b
    WHERE s.is_idempotent AND t.upsum = t.a AND t.downsum = t.a
)
SELECT name, positions, degree,
    (SELECT count(*) FROM absorbed WHERE a = name) AS absorbs,
    (SELECT group_concat(b, '; ') FROM (SELECT b FROM absorbed WHERE a = name AND is_idempotent ORDER BY id)) AS idempotents_absorbed,
    (SELECT group_concat(b, '; ') FROM (SELECT b FROM absorbed WHERE a = name ORDER BY id)) AS sides_absorbed
FROM sides WHERE is_idempotent AND positions <= 4 ORDER BY id;
