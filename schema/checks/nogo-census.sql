-- The census, found by a search that splits boards, agrees with the table that never does.
-- Collections: nogo_census, nogo_boards
SELECT board FROM nogo_census c
WHERE (value, regions, criterion, symmetric, adds, box_adds, error = '0', box_error = '0') IS NOT (
    SELECT value, regions, criterion, symmetric, adds, box_adds, adds, box_adds FROM nogo_boards WHERE board = c.board
);
