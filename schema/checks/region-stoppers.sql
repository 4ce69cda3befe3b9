-- A stopper has one side, and a stopper everywhere is a stopper.
-- Collections: regions
SELECT label FROM regions WHERE is_stopper AND onside <> offside OR is_stopper_everywhere > is_stopper;
