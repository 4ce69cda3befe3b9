-- source: When the regions add

-- claim: Boards in the census.
-- published: 117
-- note: The list was not published. We infer it: 1×5, 1×6, 1×7, 2×4 and 2×5, with one or two stones and two or more regions, up to reflection. A region is lifted as its bounding box, which gives the essay's counts.
SELECT count(*) FROM nogo_census;

-- claim: The most rows, columns and stones of those boards.
-- published: 2, 7, 2
SELECT max(height) || ', ' || max(width) || ', ' || max(length(replace(replace(board, '.', ''), '/', ''))) FROM nogo_census;

-- claim: Boards whose regions add.
-- published: 24
-- note: Under the group lift, which keeps whole groups, 21 do.
SELECT count(*) FROM nogo_census WHERE box_adds;

-- claim: Boards whose regions do not add.
-- published: 93
SELECT count(*) FROM nogo_census WHERE NOT box_adds;

-- claim: Boards that meet the criterion: no group has liberties in two regions.
-- published: 9
SELECT count(*) FROM nogo_census WHERE criterion;

-- claim: Boards of the census that meet the criterion and do not add.
-- published: 0
SELECT count(*) FROM nogo_census WHERE criterion AND NOT box_adds;

-- claim: Boards of any size that meet the criterion and do not add.
-- published: 0
-- note: These are the stored boards, under the box lift, which can cut a group off from its liberties: `.br..r` is worth -1 and its boxes sum to *. Under the group lift there are none, and the essay's proof holds.
SELECT sum(boards) FROM nogo_classes WHERE criterion AND regions > 1 AND NOT box_adds;

-- claim: Whether .br.. meets the criterion, and whether it adds.
-- published: yes, yes
SELECT iif(criterion, 'yes', 'no') || ', ' || iif(box_adds, 'yes', 'no') FROM nogo_boards WHERE board = '.br..';

-- claim: The same for .bb..
-- published: no, no
SELECT iif(criterion, 'yes', 'no') || ', ' || iif(box_adds, 'yes', 'no') FROM nogo_boards WHERE board = '.bb..';

-- claim: The error of .bb.., its value less the sum of its regions.
-- published: {1*|*}
SELECT box_error FROM nogo_census WHERE board = '.bb..';

-- claim: Rows with one wall br or rb that do not add.
-- published: 0
SELECT count(*) FROM nogo_census WHERE height = 1 AND regions = 2 AND board GLOB '.*.' AND (board GLOB '*br*' OR board GLOB '*rb*') AND NOT box_adds;

-- claim: Rows with one wall bb or rr that add although their regions differ in size.
-- published: 0
SELECT count(*) FROM nogo_census WHERE height = 1 AND regions = 2 AND board GLOB '.*.' AND (board GLOB '*bb*' OR board GLOB '*rr*') AND box_adds AND NOT symmetric;

-- claim: Symmetric boards that do not add.
-- published: 14
-- note: Symmetric means left to right, with colours ignored.
SELECT count(*) FROM nogo_census WHERE symmetric AND NOT box_adds;

-- claim: The regions of .b.b., and whether they add.
-- published: 3, no
SELECT regions || ', ' || iif(box_adds, 'yes', 'no') FROM nogo_boards WHERE board = '.b.b.';

-- claim: The error of ...b...
-- published: 1*
SELECT box_error FROM nogo_census WHERE board = '...b...';

-- claim: Boards that add and are not symmetric.
-- published: 16
SELECT count(*) FROM nogo_census WHERE box_adds AND NOT symmetric;

-- claim: Whether b..r.. adds.
-- published: yes
SELECT iif(box_adds, 'yes', 'no') FROM nogo_boards WHERE board = 'b..r..';

-- claim: Boards that add without meeting the criterion.
-- published: 15
SELECT count(*) FROM nogo_census WHERE box_adds AND NOT criterion;

-- claim: Whether ..b.. meets the criterion, and whether it adds.
-- published: no, yes
SELECT iif(criterion, 'yes', 'no') || ', ' || iif(box_adds, 'yes', 'no') FROM nogo_boards WHERE board = '..b..';

-- claim: Whether b..b.. meets the criterion, and whether it adds.
-- published: no, yes
SELECT iif(criterion, 'yes', 'no') || ', ' || iif(box_adds, 'yes', 'no') FROM nogo_boards WHERE board = 'b..b..';

-- claim: Whether ..bb.. meets the criterion, and whether it adds.
-- published: no, yes
SELECT iif(criterion, 'yes', 'no') || ', ' || iif(box_adds, 'yes', 'no') FROM nogo_boards WHERE board = '..bb..';

-- claim: Whether .b../.b.. meets the criterion, and whether it adds.
-- published: no, yes
SELECT iif(criterion, 'yes', 'no') || ', ' || iif(box_adds, 'yes', 'no') FROM nogo_boards WHERE board = '.b../.b..';

-- claim: Of the fifteen, those with two rows.
-- published: 6
-- note: Our inferred list gives every other count of the essay. The one-row boards that the essay names come to eight, with their recolourings, and that leaves seven of the fifteen.
SELECT count(*) FROM nogo_census WHERE box_adds AND NOT criterion AND height = 2;

-- claim: Do boards that add without the criterion die out as the regions grow?
-- published: open
-- kind: question
-- note: This is the share that adds, under the group lift, by the points in the smallest region of the stored boards. The query nogo-wall-room goes on to eight points on each side of a wall: they die out in one row, and not in two.
SELECT group_concat(item, ', ') FROM (
    SELECT smallest_region || ': ' || printf('%.1f%%', 100.0 * sum(boards * adds) / sum(boards)) AS item
    FROM nogo_classes WHERE NOT criterion GROUP BY smallest_region);

-- claim: How weakly does a wall couple its sides as it gets thicker, and as it has more liberties on each?
-- published: open
-- kind: question
-- note: This is the share of the stored two-region boards that add, by the fewest liberties that the coupling groups have on one side. A group counts only by its colour and liberties, so thickness matters only through the ways that a wall can be coloured. The queries nogo-coupling-liberties, nogo-wall-liberties and nogo-wall-colours say more.
SELECT group_concat(item, ', ') FROM (
    SELECT min(smaller_liberties, larger_liberties) || ': ' || printf('%.1f%%', 100.0 * sum(boards * adds) / sum(boards)) AS item
    FROM nogo_couplings JOIN nogo_classes ON id = class WHERE NOT criterion GROUP BY min(smaller_liberties, larger_liberties));
