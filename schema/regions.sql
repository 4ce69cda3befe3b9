-- Every region of one, two and three positions.
CREATE TABLE regions (
    positions INTEGER NOT NULL, -- The number of positions, `n`. Play starts at position 0.
    code INTEGER NOT NULL, -- `L | R << n*n`, where bit `i*n + j` of `L` or `R` lets that player move from `i` to `j`.
    onside TEXT NOT NULL REFERENCES sides (name), -- The side when endless play goes to Left.
    offside TEXT NOT NULL REFERENCES sides (name), -- The side when endless play goes to Right.
    draws INTEGER NOT NULL, -- The number of day-three values beside which some starter draws.
    left_first TEXT NOT NULL, -- Who wins the region alone when Left starts: `left`, `right` or `draw`.
    right_first TEXT NOT NULL, -- The same when Right starts.
    is_stopper INTEGER NOT NULL, -- 1 if alternating play must end from every position that can be reached.
    is_stopper_everywhere INTEGER NOT NULL, -- 1 if it must end from the unreachable positions too.
    label TEXT NOT NULL, -- The label.
    class TEXT NOT NULL, -- The label of its least renumbering that keeps the start.
    PRIMARY KEY (positions, code),
    CONSTRAINT code_fits_the_size CHECK (positions BETWEEN 1 AND 3 AND code >> 2 * positions * positions = 0),
    CONSTRAINT label_spells_the_code CHECK (label = 'R' || positions || '.' || code),
    CONSTRAINT left_first_is_a_winner CHECK (left_first = 'left' OR left_first = 'right' OR left_first = 'draw'),
    CONSTRAINT right_first_is_a_winner CHECK (right_first = 'left' OR right_first = 'right' OR right_first = 'draw'),
    CONSTRAINT flags_are_0_or_1 CHECK (is_stopper IN (0, 1) AND is_stopper_everywhere IN (0, 1))
) STRICT, WITHOUT ROWID;

-- The moves of each region in `regions`.
CREATE VIEW region_moves (
    positions, -- The size of the region.
    code, -- Its code.
    player, -- `left` or `right`.
    source, -- The position moved from.
    target -- The position moved to.
) AS
WITH position (i) AS (VALUES (0), (1), (2)), player (name, half) AS (VALUES ('left', 0), ('right', 1))
SELECT positions, code, player.name, source.i, target.i
FROM regions, player, position source, position target
WHERE source.i < positions AND target.i < positions
    AND code >> ((half * positions + source.i) * positions + target.i) & 1;

-- The rule and the seed of each sample of four-position regions.
CREATE TABLE sample_seeds (
    chance TEXT PRIMARY KEY, -- The chance that a move is present: `1/2`, `1/3` or `1/4`.
    odds INTEGER NOT NULL, -- One over the chance.
    seed INTEGER NOT NULL, -- The first 8 bytes, little-endian, of a ChaCha8 key whose other bytes are 0. Each 64-bit output decides one bit of a code, lowest first: the move is present if `odds` divides it.
    size INTEGER NOT NULL, -- The number of regions drawn.
    CONSTRAINT chance_is_one_in_odds CHECK (chance = '1/' || odds)
) STRICT, WITHOUT ROWID;

-- Seeded samples of four-position regions, drawn with replacement.
CREATE TABLE samples (
    chance TEXT NOT NULL REFERENCES sample_seeds (chance), -- The sample.
    number INTEGER NOT NULL, -- The place in the sample, from 1.
    code INTEGER NOT NULL, -- The region's code.
    onside TEXT NOT NULL REFERENCES sides (name), -- Its onside.
    offside TEXT NOT NULL REFERENCES sides (name), -- Its offside.
    draws INTEGER NOT NULL, -- The number of day-three values beside which some starter draws.
    label TEXT NOT NULL, -- Its label.
    PRIMARY KEY (chance, number),
    CONSTRAINT code_has_four_positions CHECK (code >> 32 = 0),
    CONSTRAINT label_spells_the_code CHECK (label = 'R4.' || code),
    CONSTRAINT one_side_never_draws CHECK (draws >= 0 AND (onside <> offside OR draws = 0))
) STRICT, WITHOUT ROWID;

-- The samples, with the keys of both sides.
CREATE VIEW sample_keys (
    chance, -- The sample.
    number, -- The place in the sample.
    code, -- The region's code.
    onside_key2, -- The onside's key2.
    offside_key2, -- The offside's key2.
    onside_key3, -- The onside's key3.
    offside_key3 -- The offside's key3.
) AS
SELECT chance, number, code, a.key2, b.key2, a.key3, b.key3
FROM samples JOIN sides a ON a.name = onside JOIN sides b ON b.name = offside;
