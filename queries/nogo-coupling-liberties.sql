-- On the stored NoGo boards of two regions, how do the coupling groups' liberties in each govern the error?
-- Reads the collection nogo_couplings.
SELECT min(smaller_liberties, larger_liberties) AS fewer, max(smaller_liberties, larger_liberties) AS more,
    sum(boards) AS boards,
    round(100.0 * sum(boards * adds) / sum(boards), 1) AS percent_adding,
    round(100.0 * sum(boards * (error_temperature > 0)) / sum(boards), 1) AS percent_hot,
    round(sum(boards * max(error_temperature, 0)) / sum(boards), 2) AS mean_temperature
FROM nogo_couplings JOIN nogo_classes ON id = class GROUP BY fewer, more
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_couplings' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_couplings, which onside build adds')
    ELSE -1
END;
