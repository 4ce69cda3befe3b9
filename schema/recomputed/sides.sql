-- Sides, from their graphs and examples.
-- Collections: sides
SELECT name FROM sides
WHERE (positions <= 4 OR id % 7 = 0) AND (name, name, name, name, key3) IS NOT (
    computed(name, 'name'), computed(graph, 'name'), computed(form, 'name'),
    computed(example, 'onside'), computed(graph, 'key3'));
