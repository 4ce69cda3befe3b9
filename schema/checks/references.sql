-- Every reference in our tables finds its row.
-- Collections: any
SELECT f."table", f.rowid, f.parent FROM descriptions d, pragma_foreign_key_check(d.table_name) f
WHERE d.column_name = '';
