-- The negative of a region mirrors its ko with the other komaster, and to be komaster never lowers Left's mast.
-- Collections: region_kos
SELECT k.label, k.komaster FROM region_kos k LEFT JOIN region_kos n
    ON n.positions = k.positions
    AND n.code = (k.code >> k.positions * k.positions) + (k.code % (1 << k.positions * k.positions) << k.positions * k.positions)
    AND n.komaster = CASE k.komaster WHEN 'left' THEN 'right' WHEN 'right' THEN 'left' ELSE 'none' END
WHERE (n.mast, n.temperature, n.temperature_name) IS NOT (-k.mast, k.temperature, k.temperature_name)
UNION ALL
SELECT k.label, k.komaster FROM region_kos k JOIN region_kos other USING (positions, code)
WHERE k.komaster = 'left' AND k.mast < other.mast;
