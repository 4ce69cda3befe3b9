-- Every ko, from the label of its region.
-- Collections: region_kos
SELECT label, komaster FROM region_kos
WHERE (mast, temperature, json_object(
        'mast', mast_name, 'temperature', temperature_name, 'left_wall', json(left_wall), 'right_wall', json(right_wall)))
    IS NOT (game_ko_mast(label, komaster), game_ko_temperature(label, komaster), game_ko_thermograph(label, komaster));
