-- The empty NoGo boards of up to 20 points, and the rows of up to 26, by a search in another order.
-- Collections: nogo_empty_boards
SELECT height, width FROM nogo_empty_boards
WHERE CASE WHEN height * width <= iif(height = 1, 26, 20)
    THEN nogo_empty_wins(height, width, winning_move) IS NOT (outcome = 'N') END;
