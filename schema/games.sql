-- Every value born by day three.
CREATE TABLE games (
    id INTEGER NOT NULL UNIQUE, -- The place of the game's letter in a key, from 1. Older games come first.
    name TEXT NOT NULL PRIMARY KEY, -- The printed name.
    unicode TEXT NOT NULL, -- The name as books print it.
    latex TEXT NOT NULL, -- The name for LaTeX, in maths mode with `amsmath`.
    braces TEXT NOT NULL, -- The canonical form, with its options by name.
    birthday INTEGER NOT NULL, -- The day on which it is born.
    outcome TEXT NOT NULL, -- The outcome class: `L`, `R`, `N` or `P`.
    negative TEXT NOT NULL REFERENCES games (name), -- Its negative.
    left_stop REAL NOT NULL, -- The number reached when Left starts.
    right_stop REAL NOT NULL, -- The number reached when Right starts.
    mean REAL NOT NULL, -- The mean value.
    temperature REAL NOT NULL, -- The temperature. For a number it is minus one over the denominator.
    atomic_weight INTEGER, -- The atomic weight, or NULL if it has none. Every all-small game has one, and so do some other infinitesimals.
    reduced TEXT NOT NULL REFERENCES games (name), -- The reduced canonical form.
    is_number INTEGER NOT NULL, -- 1 for a number.
    is_infinitesimal INTEGER NOT NULL, -- 1 if both stops are 0, as they are for 0 itself.
    is_all_small INTEGER NOT NULL, -- 1 if in each position both players can move or neither can.
    level INTEGER NOT NULL, -- The height in the lattice, from 0.
    wins INTEGER NOT NULL UNIQUE, -- A bit for each day-two value and starter with which Left wins the sum.
    CONSTRAINT outcome_is_a_class CHECK (outcome IN ('L', 'R', 'N', 'P')),
    CONSTRAINT mean_lies_between_stops CHECK (mean BETWEEN right_stop AND left_stop),
    CONSTRAINT flags_are_0_or_1 CHECK (is_number IN (0, 1) AND is_infinitesimal IN (0, 1) AND is_all_small IN (0, 1)),
    CONSTRAINT all_small_has_a_weight CHECK ((atomic_weight IS NOT NULL) BETWEEN is_all_small AND is_infinitesimal),
    CONSTRAINT numbers_are_cold CHECK (is_number = (temperature < 0))
) STRICT;

-- The options of each game's canonical form.
CREATE TABLE game_options (
    game TEXT NOT NULL REFERENCES games (name), -- The game.
    player TEXT NOT NULL, -- `left` or `right`.
    option TEXT NOT NULL REFERENCES games (name), -- What that player may move to.
    PRIMARY KEY (game, player, option),
    CONSTRAINT player_is_one CHECK (player IN ('left', 'right'))
) STRICT, WITHOUT ROWID;

-- The pairs of games with `lower < upper` and no day-three value between them.
CREATE TABLE game_covers (
    lower TEXT NOT NULL REFERENCES games (name), -- The lesser game.
    upper TEXT NOT NULL REFERENCES games (name), -- The game that covers it.
    PRIMARY KEY (lower, upper),
    CONSTRAINT cover_is_strict CHECK (lower <> upper)
) STRICT, WITHOUT ROWID;

-- The pairs of games with `lower <= upper`, equal ones included.
CREATE VIEW game_order (
    lower, -- The lesser game.
    upper -- The greater game.
) AS
SELECT a.name, b.name FROM games a JOIN games b ON a.wins & ~b.wins = 0;

-- Least upper bounds among the values born by day three.
CREATE VIEW game_joins (
    a, -- One game.
    b, -- Another.
    value -- Their join.
) AS
SELECT a.name, b.name, (SELECT name FROM games WHERE wins = a.wins | b.wins) FROM games a, games b;

-- Greatest lower bounds among the values born by day three.
CREATE VIEW game_meets (
    a, -- One game.
    b, -- Another.
    value -- Their meet.
) AS
SELECT a.name, b.name, (SELECT name FROM games WHERE wins = a.wins & b.wins) FROM games a, games b;
