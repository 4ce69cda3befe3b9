-- Six-position sides from their examples: each with a long cycle, and a tenth of the rest.
-- Collections: six_position_sides
WITH numbered AS (SELECT *, row_number() OVER (ORDER BY name) AS number FROM six_position_sides)
SELECT name FROM numbered
WHERE (longest_cycle > 1 OR number % 10 = 0) AND NOT coalesce(
    key2 = computed(example, 'key2') AND is_stopper = computed(example, 'onside_is_stopper')
        AND iif(is_stopper, name = computed(example, 'onside'), onside_order(name, example) = '='),
    0);
