-- source: Each size is built from the last

-- claim: Names needed for the sides of two-position regions.
-- published: 10
SELECT count(DISTINCT key2) FROM sides WHERE positions <= 2;

-- claim: Names needed for the sides of three-position regions.
-- published: 48
-- note: This counts columns of winners beside the day-two values. Exact comparison finds 52 sides, of which four pairs share a column.
SELECT count(DISTINCT key2) FROM sides WHERE positions <= 3;

-- claim: Names that had to be invented at three positions.
-- published: 13
SELECT count(*) FROM vocabulary_misses;

-- claim: Three-position regions with a side that the vocabulary cannot name.
-- published: 4900
-- note: The figure is in the title of another essay, and is rounded. It counts regions up to renumbering; with their numbering there are 9,862.
SELECT count(DISTINCT class) FROM regions WHERE positions = 3
    AND (onside IN (SELECT side FROM vocabulary_misses) OR offside IN (SELECT side FROM vocabulary_misses));

-- claim: Of the thirteen, those that are two named stoppers plus a day-two value.
-- published: 0
-- note: This is by exact comparison. Day-two columns alone match eight of the thirteen, all falsely, to sums of two parts or of two stoppers and a value.
SELECT count(*) FROM key_sums s JOIN key_parts a ON a.name = first JOIN key_parts b ON b.name = second
JOIN key_parts c ON c.name = third
WHERE (a.kind, b.kind, c.kind) = ('finite', 'stopper', 'stopper')
    AND (onside IN (SELECT side FROM vocabulary_misses) OR offside IN (SELECT side FROM vocabulary_misses));

-- claim: Those that are a two-position stopper plus a day-two value.
-- published: 0
SELECT count(*) FROM sides s, games g CROSS JOIN side_additions ON a = s.name AND b = g.name
WHERE s.positions <= 2 AND g.birthday <= 2 AND upsum IN (SELECT side FROM vocabulary_misses);

-- claim: The loopy sides of two positions, as this essay lists them.
-- published: on, off, over, -1/2over, upon*, -upon*
-- note: The fourth is under. Day-two columns cannot tell it from over - 1/2, as the essay on two names itself shows.
SELECT group_concat(item, ', ') FROM (
    SELECT name AS item FROM sides WHERE positions <= 2 AND NOT is_finite ORDER BY id);

-- claim: Regions of four positions, in whole billions.
-- published: 4
SELECT sum(regions) / 1000000000 FROM pair_census WHERE positions = 4;

-- claim: The sizes of the three samples.
-- published: 3000, 3000, 3000
-- note: Our samples have the essay's sizes, but are not its regions. It gives only the first density, 1/2; we take 1/3 and 1/4 for the others.
SELECT group_concat(item, ', ') FROM (
    SELECT count(*) AS item FROM samples GROUP BY chance);

-- claim: The least and greatest percentage of a sample that the 48 names cover.
-- published: 95.9 to 99.5
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
SELECT printf('%.1f to %.1f', min(100.0 * covered / regions), max(100.0 * covered / regions)) FROM sample_coverage;

-- claim: Of the thirteen, those that the samples meet again.
-- published: almost all
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule. The census has all thirteen at four positions.
SELECT count(*) FROM vocabulary_misses WHERE key2 IN (
    SELECT key2 FROM sides WHERE name IN (SELECT onside FROM samples UNION SELECT offside FROM samples));

-- claim: The parts: day-two values, named stoppers and three-position names.
-- published: 22, 6, 13
SELECT group_concat(item, ', ') FROM (
    SELECT count(*) AS item FROM key_parts GROUP BY kind ORDER BY min(id));

-- claim: Sums of two parts.
-- published: 861
SELECT count(*) FROM key_sums WHERE parts = 2;

-- claim: Sums of three parts.
-- published: 12341
SELECT count(*) FROM key_sums WHERE parts = 3;

-- claim: How many times as many triples there are as pairs.
-- published: 14
SELECT sum(parts = 3) / sum(parts = 2) FROM key_sums;

-- claim: New sides that the samples meet, told apart by day-two columns.
-- published: 50
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule. The complete census has 87.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT count(*) FROM met;

-- claim: The times that those turn up.
-- published: 209
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT sum(times) FROM met;

-- claim: New sides that match a sum of two parts.
-- published: 23
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule. The complete census has 35 of 87.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT count(*) FROM met WHERE parts = 2;

-- claim: The times that those turn up.
-- published: 152
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT sum(times) FROM met WHERE parts = 2;

-- claim: Their percentage of all the times that a new side turns up.
-- published: 73
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT CAST(round(100.0 * sum(times * (parts IS 2)) / sum(times)) AS INTEGER) FROM met;

-- claim: New sides that match no sum of two parts.
-- published: 27
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule. The complete census has 52.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT count(*) FROM met WHERE parts IS NOT 2;

-- claim: The times that those turn up.
-- published: 57
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT sum(times) FROM met WHERE parts IS NOT 2;

-- claim: Matches whose simplest sum is a three-position name and a day-two value.
-- published: 11
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT count(*) FROM met JOIN key_sums s ON s.parts = 2 AND s.sum = met.sum
JOIN key_parts a ON a.name = first JOIN key_parts b ON b.name = second WHERE (a.kind, b.kind) = ('finite', 'missed');

-- claim: Those of a three-position name and a stopper.
-- published: 2
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT count(*) FROM met JOIN key_sums s ON s.parts = 2 AND s.sum = met.sum
JOIN key_parts a ON a.name = first JOIN key_parts b ON b.name = second WHERE (a.kind, b.kind) = ('stopper', 'missed');

-- claim: Those of two three-position names.
-- published: 2
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT count(*) FROM met JOIN key_sums s ON s.parts = 2 AND s.sum = met.sum
JOIN key_parts a ON a.name = first JOIN key_parts b ON b.name = second WHERE (a.kind, b.kind) = ('missed', 'missed');

-- claim: Those that use a three-position name at all.
-- published: 15
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT count(*) FROM met JOIN key_sums s ON s.parts = 2 AND s.sum = met.sum
JOIN key_parts a ON a.name = first JOIN key_parts b ON b.name = second WHERE b.kind = 'missed';

-- claim: Those of two day-two values.
-- published: 8
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT count(*) FROM met JOIN key_sums s ON s.parts = 2 AND s.sum = met.sum
JOIN key_parts a ON a.name = first JOIN key_parts b ON b.name = second WHERE b.kind = 'finite';

-- claim: Of the examples {-1|-2}, {2|1}, 1/2* and ^*3, those that are four-position sides and sums of two day-two values.
-- published: 4
SELECT count(*) FROM sides WHERE name IN ('{-1|-2}', '{2|1}', '1/2*', '^*3') AND positions <= 4 AND name IN (
    SELECT onside FROM key_sums JOIN key_parts p ON p.name = second WHERE parts = 2 AND p.kind = 'finite');

-- claim: New sides in the sample of density 1/2, and those that match a sum of two.
-- published: 12, 4
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
SELECT new_keys || ', ' || pair_sums FROM sample_coverage WHERE chance = '1/2';

-- claim: New sides in the sample of density 1/3, and those that match a sum of two.
-- published: 31, 17
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
SELECT new_keys || ', ' || pair_sums FROM sample_coverage WHERE chance = '1/3';

-- claim: New sides in the sample of density 1/4, and those that match a sum of two.
-- published: 35, 18
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
SELECT new_keys || ', ' || pair_sums FROM sample_coverage WHERE chance = '1/4';

-- claim: Unmatched new sides that turn up once, twice and more often.
-- published: 12, 6, 9
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT sum(times = 1) || ', ' || sum(times = 2) || ', ' || sum(times > 2) FROM met WHERE parts IS NOT 2;

-- claim: The times that the commonest of them turns up.
-- published: 7
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT max(times) FROM met WHERE parts IS NOT 2;

-- claim: A floor on the names needed at four positions, from the sparsest sample.
-- published: 83
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule. The census has 154 day-two columns, and 414 sides.
SELECT (SELECT count(DISTINCT key2) FROM sides WHERE positions <= 3) + new_keys FROM sample_coverage WHERE chance = '1/4';

-- claim: The same if a sum of two needs no name.
-- published: 65
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule.
SELECT (SELECT count(DISTINCT key2) FROM sides WHERE positions <= 3) + new_keys - pair_sums FROM sample_coverage WHERE chance = '1/4';

-- claim: The same from all three samples.
-- published: 75
-- kind: sample
-- note: The essay's seeds are lost, so our samples are other regions, drawn by the same rule. The complete census gives 48 + 52.
WITH met AS (
    SELECT c.key2, c.parts, c.sum, count(*) AS times FROM (SELECT onside AS name FROM samples UNION ALL SELECT offside FROM samples)
    JOIN sides USING (name) JOIN key_credits c USING (key2) GROUP BY c.key2)
SELECT (SELECT count(DISTINCT key2) FROM sides WHERE positions <= 3) + count(*) FROM met WHERE parts IS NOT 2;

-- claim: Do sums of three parts write the new sides that pairs do not?
-- published: open
-- kind: question
-- note: In part, if sides are matched by their day-two columns: this is for the complete census.
SELECT sum(parts IS 3) || ' of ' || sum(parts IS NOT 2) FROM key_credits;

-- claim: Is the four-position vocabulary generated by the three-position one?
-- published: open
-- kind: question
-- note: No. By exact comparison this many of the new sides are no sum of two or three smaller ones, and no side is a sum of three without being a sum of two.
SELECT sum(fewest_parts IS NULL) || ' of ' || count(*) FROM side_sums WHERE positions = 4;
