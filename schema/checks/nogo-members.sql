-- The classes' counts agree with their members. Weighting each by its class finds a misplaced one.
-- Collections: nogo_boards
SELECT * FROM
    (SELECT count(*) AS members, sum(symmetric) AS symmetric, sum(class) AS weight FROM nogo_class_members),
    (SELECT sum(boards) AS boards, sum(symmetric_boards) AS stated, sum(id * boards) AS stated_weight FROM nogo_classes)
WHERE (members, symmetric, weight) IS NOT (boards, stated, stated_weight);
