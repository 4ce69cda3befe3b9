-- Just the classes of two regions have a coupling, and it agrees with their sizes, criterion and adding.
-- Collections: nogo_couplings, nogo_boards
SELECT board FROM nogo_classes LEFT JOIN nogo_couplings ON class = id
WHERE iif(regions = 2,
    (smaller_points, smaller_points + larger_points, smaller_liberties = 0, larger_liberties = 0, error_is_infinitesimal AND error_temperature = -1)
        IS NOT (smallest_region, height * width - stones, criterion, criterion, adds),
    class IS NOT NULL);
