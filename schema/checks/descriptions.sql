-- Every table, view and column has a description.
-- Collections: any
WITH item (table_name, column_name) AS (
    SELECT name, '' FROM sqlite_schema WHERE type IN ('table', 'view')
    UNION ALL
    SELECT s.name, c.name FROM sqlite_schema s, pragma_table_xinfo(s.name) c WHERE s.type IN ('table', 'view')
)
SELECT * FROM item EXCEPT SELECT table_name, column_name FROM descriptions WHERE description <> '';
