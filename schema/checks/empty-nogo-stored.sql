-- The winners and the winning moves of the smallest empty NoGo boards agree with their stored values.
-- Collections: nogo_empty_boards, nogo_boards
WITH empty AS (
    SELECT *, substr(replace(hex(zeroblob(height)), '00', '/' || replace(hex(zeroblob(width)), '00', '.')), 2) AS board,
        (substr(winning_move, 2, 1) - 1) * (width + 1) + substr(winning_move, 4) AS place
    FROM nogo_empty_boards WHERE height * width <= 12)
SELECT height, width FROM empty e
WHERE outcome IS NOT (SELECT outcome FROM nogo_boards WHERE board = e.board)
    OR outcome = 'N' AND NOT EXISTS (SELECT 1 FROM nogo_boards
        WHERE board = substr(e.board, 1, place - 1) || 'b' || substr(e.board, place + 1) AND outcome IN ('L', 'P'));
