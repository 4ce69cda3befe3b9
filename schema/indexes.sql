CREATE INDEX sides_by_key2 ON sides (key2);
CREATE INDEX vocabulary_by_key2 ON vocabulary (key2);
CREATE INDEX vocabulary_by_key3 ON vocabulary (key3);
CREATE INDEX pair_census_by_sides ON pair_census (onside, offside);
CREATE INDEX sides_by_id ON sides (id, name, negative);
CREATE INDEX regions_by_label ON regions (label);
CREATE INDEX regions_by_class ON regions (class);
