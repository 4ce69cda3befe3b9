-- How many NoGo boards of each size are legal, split into regions, meet the criterion and add?
-- Reads the collection nogo_boards.
SELECT height, width, sum(boards) AS legal, count(*) AS classes, count(DISTINCT value_id) AS distinct_values,
    sum(boards * (regions > 1)) AS split, sum(boards * (regions > 1 AND criterion)) AS criterion,
    sum(boards * (regions > 1 AND adds)) AS adds, sum(boards * (regions > 1 AND box_adds)) AS box_adds
FROM nogo_classes GROUP BY height, width
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_boards' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_boards, which onside build adds')
    ELSE -1
END;
