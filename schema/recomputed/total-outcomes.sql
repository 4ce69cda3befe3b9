-- The outcome of one total in seven, from its name.
-- Collections: side_algebra
-- Column: side_totals.outcome
SELECT id, name FROM side_totals WHERE id % 7 = 0 AND outcome IS NOT computed(name, 'outcome');
