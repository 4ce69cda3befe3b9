-- Each of our tables and views has a description, and so has each of its columns.
-- Collections: any
WITH ours (name) AS MATERIALIZED (SELECT DISTINCT table_name FROM descriptions),
item (table_name, column_name) AS (
    SELECT name, '' FROM ours
    UNION ALL
    SELECT ours.name, c.name FROM ours, pragma_table_xinfo(ours.name) c
)
SELECT * FROM item EXCEPT SELECT table_name, column_name FROM descriptions WHERE description <> '';
