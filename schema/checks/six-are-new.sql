-- No side that is new at six positions is among those of fewer.
-- Collections: six_position_sides
SELECT name FROM sides JOIN six_position_sides USING (name);
