-- Which sums of two stoppers have a side that equals no finite stopper? The shortest names come first.
-- Needs the collection conjectures.
SELECT a, b, side FROM sums_without_stopper_form ORDER BY length(a) + length(b), side DESC, a, b
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'conjectures' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection conjectures, which onside build --with conjectures adds')
    ELSE -1
END;
