-- Every reference finds its row.
-- Collections: any
SELECT "table", rowid, parent FROM pragma_foreign_key_check;
