-- Just the sides with no stopper form have their own rows, and each has stored stoppers above and below.
-- Collections: six_position_sides
SELECT name, 'is_stopper' AS fault FROM six_position_sides
WHERE is_stopper = (name IN (SELECT name FROM sides_with_no_stopper_form))
UNION ALL
SELECT name, 'no stopper on one side' FROM sides_with_no_stopper_form
WHERE (SELECT count(DISTINCT lies) FROM closest_stoppers WHERE side = name) < 2
UNION ALL
SELECT side, stopper FROM closest_stoppers
WHERE NOT EXISTS (SELECT 1 FROM sides WHERE name = stopper)
    AND NOT EXISTS (SELECT 1 FROM six_position_sides WHERE name = stopper AND is_stopper);
