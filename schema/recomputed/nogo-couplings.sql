-- The errors of NoGo boards of two regions, by a search that starts from each.
-- Collections: nogo_couplings, nogo_boards
SELECT board FROM nogo_couplings JOIN nogo_classes ON id = class
WHERE class % 199 = 1 AND height * width - stones <= 9 AND (error_temperature, error_is_infinitesimal) IS NOT (
    computed(nogo(board, 'error'), 'temperature'),
    computed(nogo(board, 'error'), 'left_stop') = 0 AND computed(nogo(board, 'error'), 'right_stop') = 0);
