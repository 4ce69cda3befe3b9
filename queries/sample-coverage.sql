-- How far does the key method get in each sample, and how many of the new keys are sums?
-- Reads the collection key_sums.
SELECT * FROM sample_coverage;
