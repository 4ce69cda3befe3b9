-- Which sides lie between two others, ends included?
-- :lower side: the lesser side (default under)
-- :upper side: the greater side (default over)
SELECT name, positions, outcome FROM sides
WHERE name IN (SELECT upper FROM side_order WHERE lower = coalesce(nullif(:lower, ''), 'under'))
    AND name IN (SELECT lower FROM side_order WHERE upper = coalesce(nullif(:upper, ''), 'over'))
ORDER BY id;
