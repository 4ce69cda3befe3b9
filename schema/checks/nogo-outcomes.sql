-- A value's outcome follows from its options, or from its sign if it is a number.
-- Collections: nogo_boards
SELECT id, outcome FROM nogo_values v
WHERE outcome <> CASE WHEN number > 0 THEN 'L' WHEN number < 0 THEN 'R' ELSE substr('PRLN', 1
    + 2 * EXISTS (SELECT 1 FROM nogo_value_options JOIN nogo_values o ON o.id = option
        WHERE value = v.id AND player = 'left' AND o.outcome IN ('L', 'P'))
    + EXISTS (SELECT 1 FROM nogo_value_options JOIN nogo_values o ON o.id = option
        WHERE value = v.id AND player = 'right' AND o.outcome IN ('R', 'P')), 1) END;
