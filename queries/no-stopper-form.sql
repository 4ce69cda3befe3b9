-- Which onsides of six positions equal no stopper, and which stored stoppers lie closest around them?
-- Needs the collection six_position_sides.
SELECT name, moves, example,
    (SELECT group_concat(stopper, '  ') FROM closest_stoppers WHERE side = name AND lies = 'above') AS least_above,
    (SELECT group_concat(stopper, '  ') FROM closest_stoppers WHERE side = name AND lies = 'below') AS greatest_below
FROM sides_with_no_stopper_form JOIN six_position_sides USING (name) ORDER BY moves, length(name), name
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'six_position_sides' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection six_position_sides, which onside build --with six_position_sides adds')
    ELSE -1
END;
