-- Under the group lift, every board that meets the criterion adds.
-- Collections: nogo_boards
SELECT board FROM nogo_classes WHERE criterion AND NOT adds;
