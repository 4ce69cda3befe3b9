-- The empty NoGo boards have the outcomes that are published, on the results page of MCGS and by Du, Wei and Müller.
-- Collections: nogo_empty_boards
SELECT height, width, outcome FROM nogo_empty_boards
WHERE (outcome = 'P') <> ((height, width) IN (VALUES (1, 1), (1, 4), (2, 3), (2, 4), (2, 9), (2, 10), (3, 4), (4, 4)));
