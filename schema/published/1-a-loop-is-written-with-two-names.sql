-- source: A loop is written with two names

-- claim: Values born by day three, which are the test games.
-- published: 1474
SELECT count(*) FROM games;

-- claim: Values born by day two.
-- published: 22
SELECT count(*) FROM games WHERE birthday <= 2;

-- claim: Regions of two positions.
-- published: 256
SELECT count(*) FROM regions WHERE positions = 2;

-- claim: Two-position regions that are drawn when played alone.
-- published: 112
-- note: This counts the drawn regions in which neither starter wins. Eight more are drawn for one starter and won by the other.
SELECT count(*) FROM regions WHERE positions = 2 AND 'draw' IN (left_first, right_first)
    AND left_first <> 'left' AND right_first <> 'right';

-- claim: Sides of two-position regions that the vocabulary names, by key3.
-- published: 512
WITH side (name) AS (
    SELECT onside FROM regions WHERE positions = 2 UNION ALL SELECT offside FROM regions WHERE positions = 2)
SELECT sum(key3_is_right) FROM side JOIN side_key_names k ON k.side = name;

-- claim: Distinct sides of two-position regions.
-- published: 10
SELECT count(*) FROM sides WHERE positions <= 2;

-- claim: The finite ones among them.
-- published: 0, 1, -1, *
SELECT group_concat(item, ', ') FROM (
    SELECT name AS item FROM sides WHERE positions <= 2 AND is_finite ORDER BY id);

-- claim: The loopy ones.
-- published: on, off, over, under, upon*, -upon*
SELECT group_concat(item, ', ') FROM (
    SELECT name AS item FROM sides WHERE positions <= 2 AND NOT is_finite ORDER BY id);

-- claim: Two-position regions with two finite sides.
-- published: 25
SELECT count(*) FROM regions r JOIN sides a ON a.name = onside JOIN sides b ON b.name = offside
WHERE r.positions = 2 AND a.is_finite AND b.is_finite;

-- claim: Those that are 0 & 0.
-- published: 20
SELECT count(*) FROM regions WHERE positions = 2 AND onside = '0' AND offside = '0';

-- claim: The values of the other five.
-- published: -1 & -1, * & *, 0 & -1, 1 & 0, 1 & 1
SELECT group_concat(item, ', ') FROM (
    SELECT onside || ' & ' || offside AS item FROM regions r JOIN sides a ON a.name = onside JOIN sides b ON b.name = offside
WHERE r.positions = 2 AND a.is_finite AND b.is_finite AND NOT (onside = '0' AND offside = '0')
    ORDER BY a.left_stop, a.outcome, b.left_stop);

-- claim: Two-position regions with a loopy side.
-- published: 231
SELECT count(*) FROM regions r JOIN sides a ON a.name = onside JOIN sides b ON b.name = offside
WHERE r.positions = 2 AND NOT (a.is_finite AND b.is_finite);

-- claim: Two-position regions whose onside is on.
-- published: 160
SELECT count(*) FROM regions WHERE positions = 2 AND onside = 'on';

-- claim: Those whose offside is off.
-- published: 160
SELECT count(*) FROM regions WHERE positions = 2 AND offside = 'off';

-- claim: Those that are dud, on & off, which is the commonest value.
-- published: 94
SELECT regions FROM pair_census WHERE positions = 2 AND onside = 'on' AND offside = 'off'
    AND regions = (SELECT max(regions) FROM pair_census WHERE positions = 2);

-- claim: The value of one position at which both players can pass.
-- published: on & off
SELECT onside || ' & ' || offside FROM regions WHERE label = 'R1.3';

-- claim: Two-position regions whose offside is not at most their onside.
-- published: 0
SELECT count(*) FROM regions WHERE positions = 2 AND NOT EXISTS (SELECT 1 FROM side_order WHERE lower = offside AND upper = onside);

-- claim: The value of the region in which Left moves from a to b and Right moves back.
-- published: 1 & 0
SELECT onside || ' & ' || offside FROM regions WHERE label = 'R2.66';

-- claim: Who wins that region beside 1, with Left starting and with Right starting.
-- published: left, left
SELECT left_first || ', ' || right_first FROM region_outcomes WHERE positions = 2 AND code = 66 AND game = '1';

-- claim: Who wins that region beside 1/2, with Left starting and with Right starting.
-- published: left, left
SELECT left_first || ', ' || right_first FROM region_outcomes WHERE positions = 2 AND code = 66 AND game = '1/2';

-- claim: Who wins that region beside 0, with Left starting and with Right starting.
-- published: draw, left
SELECT left_first || ', ' || right_first FROM region_outcomes WHERE positions = 2 AND code = 66 AND game = '0';

-- claim: Who wins that region beside *, with Left starting and with Right starting.
-- published: left, draw
SELECT left_first || ', ' || right_first FROM region_outcomes WHERE positions = 2 AND code = 66 AND game = '*';

-- claim: Who wins that region beside -1/2, with Left starting and with Right starting.
-- published: draw, draw
SELECT left_first || ', ' || right_first FROM region_outcomes WHERE positions = 2 AND code = 66 AND game = '-1/2';

-- claim: Who wins that region beside -1, with Left starting and with Right starting.
-- published: right, draw
SELECT left_first || ', ' || right_first FROM region_outcomes WHERE positions = 2 AND code = 66 AND game = '-1';

-- claim: Day-three values that it draws against.
-- published: 932
SELECT group_concat(DISTINCT draws) FROM pair_census WHERE positions = 2 AND onside = '1' AND offside = '0';

-- claim: Day-three values that 0 & -1 draws against.
-- published: 932
SELECT group_concat(DISTINCT draws) FROM pair_census WHERE positions = 2 AND onside = '0' AND offside = '-1';

-- claim: Two-position regions whose two sides are the same.
-- published: 133
SELECT count(*) FROM regions WHERE positions = 2 AND onside = offside;

-- claim: Day-three values that those draw against.
-- published: 0
SELECT group_concat(DISTINCT draws) FROM pair_census WHERE positions = 2 AND onside = offside;

-- claim: Two-position regions with two different sides.
-- published: 123
SELECT count(*) FROM regions WHERE positions = 2 AND onside <> offside;

-- claim: The fewest day-three values that any of those draws against.
-- published: 690
SELECT min(draws) FROM pair_census WHERE positions = 2 AND onside <> offside;

-- claim: Two-position regions that are 0 & off, * & off, on & 0 or on & *.
-- published: 16
SELECT count(*) FROM regions WHERE positions = 2 AND (onside, offside) IN (VALUES ('0', 'off'), ('*', 'off'), ('on', '0'), ('on', '*'));

-- claim: Day-three values that each of those draws against.
-- published: 1257
SELECT group_concat(DISTINCT draws) FROM pair_census WHERE positions = 2 AND (onside, offside) IN (VALUES ('0', 'off'), ('*', 'off'), ('on', '0'), ('on', '*'));

-- claim: Day-three values that dud draws against.
-- published: 1474
SELECT group_concat(DISTINCT draws) FROM pair_census WHERE positions = 2 AND onside = 'on' AND offside = 'off';

-- claim: Nonzero day-two values that on absorbs.
-- published: 21
SELECT count(*) FROM side_absorbs WHERE side = 'on';

-- claim: Nonzero day-two values that off absorbs.
-- published: 21
SELECT count(*) FROM side_absorbs WHERE side = 'off';

-- claim: The six that over absorbs.
-- published: *, v, ^, ^*, v*, *2
SELECT group_concat(item, ', ') FROM (
    SELECT game AS item FROM side_absorbs JOIN games ON name = game WHERE side = 'over' ORDER BY id);

-- claim: The six that under absorbs.
-- published: *, v, ^, ^*, v*, *2
SELECT group_concat(item, ', ') FROM (
    SELECT game AS item FROM side_absorbs JOIN games ON name = game WHERE side = 'under' ORDER BY id);

-- claim: Nonzero day-two values that upon absorbs.
-- published: 0
SELECT count(a.game) FROM sides LEFT JOIN side_absorbs a ON a.side = name WHERE name = 'upon' GROUP BY name;

-- claim: Two-position regions that have upon itself as a side.
-- published: 0
SELECT count(*) FROM regions WHERE positions = 2 AND 'upon' IN (onside, offside);

-- claim: Distinct columns of winners in the vocabulary, beside the day-three values.
-- published: 88
SELECT count(DISTINCT key3) FROM vocabulary;

-- claim: The same beside the day-two values.
-- published: 70
SELECT count(DISTINCT key2) FROM vocabulary;

-- claim: Names that the smaller test set merges into others.
-- published: 18
SELECT count(DISTINCT key3) - count(DISTINCT key2) FROM vocabulary;

-- claim: Sides of two-position regions that the smaller test set still finds a name for.
-- published: 512
WITH side (name) AS (
    SELECT onside FROM regions WHERE positions = 2 UNION ALL SELECT offside FROM regions WHERE positions = 2)
SELECT count(key2_name) FROM side JOIN side_key_names k ON k.side = name;

-- claim: Those that are under, and that it cannot tell from over - 1/2.
-- published: 4
-- note: Which of the two names is given depends on the order of the vocabulary. Ours prefers under, so `side_key_names` has it right.
WITH side (name) AS (
    SELECT onside FROM regions WHERE positions = 2 UNION ALL SELECT offside FROM regions WHERE positions = 2)
SELECT count(*) FROM side JOIN sides USING (name)
WHERE name = 'under' AND key2 = (SELECT key2 FROM vocabulary WHERE name = 'over - 1/2');

-- claim: The outcomes of under + 1/4 and of over - 1/2 + 1/4.
-- published: L, R
SELECT group_concat(item, ', ') FROM (
    SELECT outcome AS item FROM side_outcomes WHERE side IN ('under', '-1/2over') AND game = '1/4' ORDER BY side DESC);

-- claim: Day-two values strictly between 0 and 1/2.
-- published: 0
-- note: Up lies between them. No day-two number does, and the argument needs no more, since under absorbs up.
SELECT count(*) FROM games WHERE birthday <= 2 AND name NOT IN ('0', '1/2')
    AND name IN (SELECT upper FROM game_order WHERE lower = '0') AND name IN (SELECT lower FROM game_order WHERE upper = '1/2');

-- claim: Stoppers among the two-position regions.
-- published: 79
-- note: A stopper here has no endless alternating play from any position, reachable or not, which is `is_stopper_everywhere`. Counting only positions that can be reached gives 91.
SELECT count(*) FROM regions WHERE positions = 2 AND is_stopper_everywhere;

-- claim: Those whose two sides are the same.
-- published: 79
-- note: A stopper here has no endless alternating play from any position, reachable or not, which is `is_stopper_everywhere`.
SELECT count(*) FROM regions WHERE positions = 2 AND is_stopper_everywhere AND onside = offside;

-- claim: Other two-position regions whose two sides are the same.
-- published: 54
-- note: In 12 of these the endless play cannot be reached from the start.
SELECT count(*) FROM regions WHERE positions = 2 AND NOT is_stopper_everywhere AND onside = offside;

-- claim: Classes into which eight test games sort those stoppers.
-- published: 6
-- kind: sample
-- note: The eight games are not named. This is the number of distinct values, which any set of test games can only merge.
SELECT count(DISTINCT onside) FROM regions WHERE positions = 2 AND is_stopper_everywhere;

-- claim: Regions of three positions.
-- published: 262144
SELECT count(*) FROM regions WHERE positions = 3;

-- claim: Do three positions need names outside the ten?
-- published: open
-- kind: question
-- note: Yes: this many sides are new at three positions.
SELECT count(*) FROM sides WHERE positions = 3;

-- claim: Are any of those sums of two of the ten?
-- published: open
-- kind: question
-- note: Yes, this many. The rest are stoppers that are no sum of two or three of them.
SELECT count(pair) FROM side_sums WHERE positions = 3;

-- claim: Does the gap between never drawing and drawing against nearly half survive at three positions?
-- published: open
-- kind: question
-- note: No: this is the fewest day-three values that a drawing region draws against.
SELECT min(draws) FROM pair_census WHERE positions = 3 AND draws > 0;
