-- Every side, from its name, its graph and its example.
-- Collections: sides
SELECT name FROM sides
WHERE (name, name, name, key3, name) IS NOT (
    computed(name, 'name'), computed(form, 'name'), computed(graph, 'name'), computed(graph, 'key3'),
    computed(example, 'onside'));
