-- The published NoGo census, by a search that starts from each board.
-- Collections: nogo_census, nogo_boards
SELECT board FROM nogo_census
WHERE (value, error, box_error) IS NOT (nogo(board, 'value'), nogo(board, 'error'), nogo(board, 'box_error'));
