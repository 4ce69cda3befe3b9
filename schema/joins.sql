-- Each value that a region of up to three positions has, with who wins it beside each game.
-- `region_outcomes` spells it out.
CREATE TABLE region_pairs (
    id INTEGER PRIMARY KEY, -- The rank by the ids of the onside and the offside.
    onside TEXT NOT NULL REFERENCES sides (name), -- The onside.
    offside TEXT NOT NULL REFERENCES sides (name), -- The offside.
    left_first BLOB NOT NULL, -- For each `games.id`, who wins the sum when Left starts: the letter `l`, `r` or `d`.
    right_first BLOB NOT NULL, -- The same when Right starts.
    UNIQUE (onside, offside),
    CONSTRAINT winners_are_letters CHECK (CAST(left_first || right_first AS TEXT) NOT GLOB '*[^lrd]*')
) STRICT;
