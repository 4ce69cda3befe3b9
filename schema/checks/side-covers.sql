-- One side of up to four positions is less than another just when one of its covers is at most the other.
-- Collections: side_algebra, sides
WITH small (id, name, relations) AS MATERIALIZED (
    SELECT id, name, CAST(relations AS BLOB) FROM sides JOIN side_relations ON side = name WHERE positions <= 4
), cover (lower, upper, relations) AS MATERIALIZED (
    SELECT a.id, b.id, b.relations FROM side_covers JOIN small a ON a.name = lower JOIN small b ON b.name = upper
), ids (id) AS MATERIALIZED (SELECT id FROM small),
/* Each pair of ids as one number, since those are far quicker to sort than names. */
above (pair) AS MATERIALIZED (
    SELECT DISTINCT c.lower << 16 | s.id FROM cover c, ids s
    WHERE CAST(substr(c.relations, s.id, 1) AS TEXT) IN ('<', '=')
), less (pair) AS MATERIALIZED (
    SELECT a.id << 16 | b.id FROM small a, ids b WHERE CAST(substr(a.relations, b.id, 1) AS TEXT) = '<'
), fault (pair) AS (
    SELECT pair FROM less WHERE pair NOT IN above
    UNION ALL
    SELECT pair FROM above WHERE pair NOT IN less
    UNION ALL
    SELECT c.lower << 16 | c.upper FROM cover c JOIN cover other USING (lower)
    WHERE CAST(substr(other.relations, c.upper, 1) AS TEXT) = '<'
)
SELECT a.name AS lower, b.name AS upper FROM fault JOIN sides a ON a.id = pair >> 16 JOIN sides b ON b.id = pair & 65535;
