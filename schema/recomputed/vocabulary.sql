-- The candidates, from their names.
-- Collections: vocabulary
SELECT name FROM vocabulary WHERE (value, key3) IS NOT (computed(name, 'name'), computed(name, 'key3'));
