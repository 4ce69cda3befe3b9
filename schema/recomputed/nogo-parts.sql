-- One NoGo part in 32, by a search that starts from each and never splits or renames a position.
-- Collections: nogo_parts
SELECT part FROM (SELECT part, value, row_number() OVER (ORDER BY part) AS place FROM nogo_parts)
WHERE place % 32 = 1 AND value IS NOT nogo_part(part);
