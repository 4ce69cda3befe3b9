-- The temperature of one NoGo value in fifty and of the hottest, from its name.
-- Collections: nogo_boards
-- Column: nogo_values.temperature
SELECT id, name FROM nogo_values
WHERE (id % 50 = 0 OR temperature = (SELECT max(temperature) FROM nogo_values))
    AND temperature IS NOT computed(name, 'temperature');
