-- Each sample has its stated size, and only values and draws that the census has.
-- Collections: samples, pair_census
SELECT chance, size, found FROM (
    SELECT chance, size, (
        SELECT count(*) FROM samples JOIN pair_census USING (onside, offside, draws)
        WHERE positions = 4 AND chance = sample_seeds.chance
    ) AS found FROM sample_seeds
) WHERE found <> size;
