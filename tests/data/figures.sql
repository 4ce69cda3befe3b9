-- Published figures. Each statement is followed by its rows, with `|` between cells and `; ` between rows.

SELECT birthday, sum(count(*)) OVER (ORDER BY birthday) FROM games GROUP BY 1
= 0|1; 1|4; 2|22; 3|1474
SELECT outcome, count(*) FROM games GROUP BY 1
= L|217; N|1039; P|1; R|217
SELECT sum(is_number), sum(is_all_small), count(atomic_weight), sum(is_infinitesimal), sum(reduced = name), count(DISTINCT reduced) FROM games
= 15|67|292|292|61|61
SELECT count(DISTINCT level), (SELECT count(*) FROM game_covers), (SELECT count(*) FROM game_order) FROM games
= 45|4662|654647
SELECT count(*) FROM (SELECT upper FROM game_covers GROUP BY 1 HAVING count(*) = 1)
= 44

SELECT positions, count(*), sum(onside = offside), sum(onside = 'on' AND offside = 'off'), sum(onside = 'on'), sum(draws > 690), min(nullif(draws, 0)), sum(is_stopper), sum(is_stopper_everywhere) FROM regions WHERE positions > 1 GROUP BY 1
= 2|256|133|94|160|121|690|91|79; 3|262144|88927|134982|191488|169189|2|26255|16383
SELECT positions, sum(regions), count(*), sum(regions * (onside = offside)), sum(regions * (onside = 'on' AND offside = 'off')), sum(regions * (onside = 'on')), sum(regions * (draws > 690)), min(nullif(draws, 0)) FROM pair_census WHERE positions > 1 GROUP BY 1
= 2|256|26|133|94|160|121|690; 3|262144|267|88927|134982|191488|169189|2; 4|4294967296|5357|903653665|2841992422|3519545344|3336495877|1
SELECT c.positions, count(*), count(DISTINCT key3), count(DISTINCT key2) FROM side_census c JOIN sides ON name = side GROUP BY 1
= 1|3|3|3; 2|10|10|10; 3|52|52|48; 4|414|400|154
SELECT draws, count(*) FROM regions WHERE positions = 2 GROUP BY 1
= 0|133; 690|2; 815|2; 932|2; 974|1; 1257|16; 1377|4; 1412|2; 1474|94
SELECT sum(a.is_finite AND b.is_finite), sum('draw' IN (left_first, right_first)), sum('draw' IN (left_first, right_first) AND left_first <> 'left' AND right_first <> 'right') FROM regions r JOIN sides a ON a.name = onside JOIN sides b ON b.name = offside WHERE r.positions = 2
= 25|120|112
SELECT sum(regions) FROM pair_census WHERE positions = 4 AND onside <> offside AND draws = 0
= 44736
SELECT count(*), max(longest_cycle) FROM sides
= 414|1
SELECT count(bit), count(side) FROM onside_diagram
= 161731|414
SELECT player, source, target FROM region_moves WHERE positions = 2 AND code = 66 ORDER BY 1
= left|0|1; right|1|0

SELECT count(*), count(DISTINCT key3), count(DISTINCT key2) FROM vocabulary
= 154|88|70
SELECT sum((onside = 'under') + (offside = 'under')), (SELECT key2 FROM sides WHERE name = 'under') = (SELECT key2 FROM vocabulary WHERE name = 'over - 1/2') FROM regions WHERE positions = 2
= 4|1
SELECT count(*), count(DISTINCT key2) FROM vocabulary_misses
= 13|13
SELECT name, (SELECT count(*) FROM side_absorbs WHERE side = name) FROM sides WHERE name IN ('on', 'off', 'over', 'under', 'upon') ORDER BY 1
= off|21; on|21; over|6; under|6; upon|0
SELECT min(is_infinitesimal) FROM side_absorbs a JOIN games ON name = a.game WHERE side IN ('over', 'under')
= 1
SELECT chance, count(*) FROM samples GROUP BY 1
= 1/2|3000; 1/3|3000; 1/4|3000
WITH RECURSIVE bit (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM bit WHERE i < 31) SELECT chance, round(1 / avg(code >> i & 1), 1) FROM samples, bit GROUP BY 1
= 1/2|2; 1/3|3; 1/4|4

SELECT positions, count(*), count(pair) FROM side_sums GROUP BY 1
= 3|42|18; 4|362|140
SELECT (SELECT count(*) FROM key_parts), sum(parts = 2), sum(parts = 3) FROM key_sums
= 41|861|12341
SELECT count(*), sum(parts = 2), count(parts) FROM key_credits
= 87|35|66
WITH kind AS (SELECT s.*, a.kind || ' ' || b.kind || coalesce(' ' || c.kind, '') AS kinds FROM key_sums s JOIN key_parts a ON a.name = first JOIN key_parts b ON b.name = second LEFT JOIN key_parts c ON c.name = third) SELECT count(DISTINCT side), sum(side IN (onside, offside)) FROM kind JOIN vocabulary_misses ON key2 IN (onside_key2, offside_key2) WHERE kinds IN ('finite finite', 'finite stopper', 'stopper stopper', 'finite stopper stopper')
= 8|0
SELECT count(*) FROM key_sums JOIN sides ON key2 = onside_key2 WHERE sum = '1 + +-1' AND name = '{on|0}'
= 1

SELECT count(*), sum(box_adds), sum(criterion), sum(box_adds AND NOT criterion), sum(box_adds AND NOT criterion AND height = 2), sum(symmetric AND NOT box_adds), sum(box_adds AND NOT symmetric) FROM nogo_census
= 117|24|9|15|7|14|16
SELECT count(*), sum(adds), sum(criterion), sum(adds AND NOT criterion), sum(adds AND NOT criterion AND height = 2), sum(symmetric AND NOT adds), sum(adds AND NOT symmetric) FROM nogo_census
= 117|21|9|12|6|14|13
SELECT count(*), count(DISTINCT board), count(value) FROM nogo_boards
= 894851|894851|894851
SELECT value, criterion, adds, box_adds FROM nogo_boards WHERE board = '.br..r'
= -1|1|1|0
SELECT name, in_build, completeness LIKE 'not in this build%' FROM collections WHERE name GLOB '*_5'
= pair_census_5|0|1; side_census_5|0|1

SELECT count(DISTINCT degree), sum(is_idempotent), count(variety), (SELECT count(*) FROM side_covers), (SELECT count(*) FROM side_order WHERE lower <> upper) FROM sides
= 56|17|310|660|67599
SELECT count(*), sum(upsum <> downsum), (SELECT count(DISTINCT name) FROM side_totals) FROM side_addition_ids WHERE a <= b
= 85905|3195|34250
SELECT count(*) FROM sides WHERE loopy_left_stop || loopy_right_stop GLOB '*er*'
= 45
SELECT count(DISTINCT class), sum(class = label) FROM regions WHERE positions = 3
= 131584|131584
SELECT group_concat(published || ' -> ' || found, ', ') FROM published_figures WHERE kind = 'figure' AND NOT agrees AND length(found) < 9
= 0 -> 1, 4900 -> 4931, 0 -> 16038, 6 -> 7
