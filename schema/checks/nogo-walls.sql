-- The walls, found from reduced positions, agree with the whole boards that are small enough to be stored.
-- Collections: nogo_walls, nogo_couplings, nogo_boards
SELECT board FROM nogo_walls w JOIN nogo_boards b USING (board)
WHERE (w.adds, w.criterion, w.error_temperature, w.error_is_infinitesimal, west_liberties + east_liberties)
    IS NOT (b.adds, b.criterion, b.error_temperature, b.error_is_infinitesimal, smaller_liberties + larger_liberties);
