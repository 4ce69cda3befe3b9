-- Which onsides of six positions equal no stopper, and which stored stoppers lie closest around them?
-- Needs the collection six_position_sides.
SELECT name, moves, example,
    (SELECT group_concat(stopper, '  ') FROM closest_stoppers WHERE side = name AND lies = 'above') AS least_above,
    (SELECT group_concat(stopper, '  ') FROM closest_stoppers WHERE side = name AND lies = 'below') AS greatest_below
FROM sides_with_no_stopper_form JOIN six_position_sides USING (name) ORDER BY moves, length(name), name;
