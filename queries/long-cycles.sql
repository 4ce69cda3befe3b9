-- Which sides have a cycle longer than a pass in their canonical form?
-- Needs a full build.
SELECT name, positions, longest_cycle, graph, example FROM sides WHERE longest_cycle > 1 ORDER BY id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'side_census_5' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection side_census_5, which onside build --full adds')
    ELSE -1
END;
