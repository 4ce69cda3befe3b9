-- How far does the key method get in each sample, and how many of the new keys are sums?
-- Reads the collection key_sums.
SELECT * FROM sample_coverage
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'key_sums' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection key_sums, which onside build adds')
    ELSE -1
END;
