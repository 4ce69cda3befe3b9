-- Each side with no stopper form is that of its graph, differs from the others, and lies between its closest stoppers.
-- Collections: six_position_sides
SELECT name, graph AS other FROM sides_with_no_stopper_form WHERE onside_order(name, graph) IS NOT '='
UNION ALL
SELECT a.name, b.name FROM sides_with_no_stopper_form a JOIN sides_with_no_stopper_form b ON a.name < b.name
WHERE onside_order(a.name, b.name) = '='
UNION ALL
SELECT side, stopper FROM closest_stoppers WHERE onside_order(stopper, side) IS NOT iif(lies = 'above', '>', '<');
