-- The degree, variety and stops of each side to four positions and of every seventh beyond, and three of its relations, from its name.
-- Collections: side_algebra, sides
SELECT name FROM sides s JOIN side_relations ON side = name
WHERE (positions <= 4 OR id % 7 = 0) AND (
    (degree, variety, is_idempotent, loopy_left_stop, loopy_right_stop) IS NOT (
        computed(name, 'degree'), computed(name, 'variety'), computed(name, 'is_idempotent'),
        computed(name, 'loopy_left_stop'), computed(name, 'loopy_right_stop'))
    OR EXISTS (
        SELECT 1 FROM sides other WHERE other.id IN (s.id, s.id / 2, s.id - 1)
            AND substr(relations, other.id, 1) IS NOT substr(relation(s.name, other.name), 1, 1)));
