-- `four_position_regions` gives each sampled region the sides that direct comparison gave it.
-- Collections: region_joins, samples
SELECT s.code FROM samples s WHERE (onside, offside, draws) IS NOT (
    SELECT onside, offside, draws FROM four_position_regions
    WHERE left_moves = s.code & 65535 AND right_moves = s.code >> 16);
