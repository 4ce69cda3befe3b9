-- One side of up to four positions is less than another just when one of its covers is at most the other.
-- Collections: side_algebra, sides
WITH small (id, name, relations) AS MATERIALIZED (
    SELECT id, name, CAST(relations AS BLOB) FROM sides JOIN side_relations ON side = name WHERE positions <= 4
), cover (lower, upper, relations) AS MATERIALIZED (
    SELECT lower, id, relations FROM side_covers JOIN small ON name = upper
), ids (id, name) AS MATERIALIZED (SELECT id, name FROM small),
above (lower, upper, by_covers, is_cover) AS MATERIALIZED (
    SELECT c.lower, s.name, count(*), max(c.upper = s.id) FROM cover c, ids s
    WHERE CAST(substr(c.relations, s.id, 1) AS TEXT) IN ('<', '=') GROUP BY 1, 2
), less (lower, upper) AS MATERIALIZED (
    SELECT a.name, b.name FROM small a, ids b WHERE CAST(substr(a.relations, b.id, 1) AS TEXT) = '<'
)
SELECT * FROM (SELECT * FROM less EXCEPT SELECT lower, upper FROM above)
UNION ALL
SELECT * FROM (SELECT lower, upper FROM above EXCEPT SELECT * FROM less)
UNION ALL
SELECT lower, upper FROM above WHERE is_cover AND by_covers > 1;
