-- The missed parts are the vocabulary's misses, and a candidate that is a side has that side's keys.
-- Collections: vocabulary, key_sums
SELECT name FROM key_parts WHERE (kind = 'missed') <> (name IN (SELECT side FROM vocabulary_misses))
UNION ALL
SELECT side FROM vocabulary_misses WHERE side NOT IN (SELECT name FROM key_parts)
UNION ALL
SELECT v.name FROM vocabulary v JOIN sides s ON s.name = v.value WHERE (v.key2, v.key3) <> (s.key2, s.key3);
