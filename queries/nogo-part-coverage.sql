-- What share of the parts in random 9×9 NoGo endgames has a stored value?
-- Reads the collection nogo_parts.
SELECT CASE WHEN points <= (SELECT max(points) FROM nogo_parts) THEN CAST(points AS TEXT) ELSE 'more' END AS size,
    sum(parts) AS parts, round(100.0 * sum(stored) / sum(parts), 1) AS percent_stored
FROM nogo_part_coverage GROUP BY size
UNION ALL
SELECT 'all', sum(parts), round(100.0 * sum(stored) / sum(parts), 1) FROM nogo_part_coverage
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'nogo_parts' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection nogo_parts, which onside build adds')
    ELSE -1
END;
