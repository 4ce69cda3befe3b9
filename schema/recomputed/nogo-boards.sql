-- NoGo boards, by a search that starts from each.
-- Collections: nogo_boards
SELECT board FROM nogo_classes JOIN nogo_values v ON v.id = value_id
WHERE nogo_classes.id % 499 = 1 AND height * width - stones <= 9 AND (name, adds, box_adds) IS NOT (
    nogo(board, 'value'), nogo(board, 'adds'), nogo(board, 'box_adds'));
