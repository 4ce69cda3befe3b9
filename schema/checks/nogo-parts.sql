-- A part that only one player can move in is a win for that player, and one value has one outcome.
-- Collections: nogo_parts
SELECT part FROM nogo_parts WHERE part LIKE ';%' AND outcome <> 'R' OR part LIKE '%|;%' AND outcome <> 'L'
UNION ALL
SELECT min(part) FROM nogo_parts GROUP BY value HAVING min(outcome) <> max(outcome);
