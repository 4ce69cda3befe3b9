-- Every spelling reads as the game that it is listed under.
-- Collections: spellings
SELECT spelling, name FROM spellings WHERE name IS NOT computed(spelling, 'name');
