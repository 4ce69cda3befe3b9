-- The thermograph of each region of up to three positions that has a ko and is simple. A region has a row for
-- each komaster with which it is settled. Only the positions that play can reach count.
CREATE TABLE region_kos (
    positions INTEGER NOT NULL, -- The size of the region.
    code INTEGER NOT NULL, -- Its code.
    komaster TEXT NOT NULL, -- Who may retake a ko at once: `none`, `left` or `right`.
    label TEXT NOT NULL, -- Its label.
    mast REAL NOT NULL, -- What it is worth at high temperatures, as the nearest float.
    temperature REAL NOT NULL, -- The temperature from which both walls stay at the mast, as the nearest float.
    mast_name TEXT NOT NULL, -- The mast exactly, such as `1/3`.
    temperature_name TEXT NOT NULL, -- The temperature exactly.
    left_wall TEXT NOT NULL, -- The corners of Left's wall from temperature -1 up, in JSON. Each is its temperature and its value, as exact text.
    right_wall TEXT NOT NULL, -- The same for Right's wall.
    PRIMARY KEY (positions, code, komaster),
    CONSTRAINT label_spells_the_code CHECK (label = 'R' || positions || '.' || code),
    CONSTRAINT komaster_is_a_player_or_none CHECK (komaster IN ('none', 'left', 'right')),
    CONSTRAINT nothing_is_colder_than_an_integer CHECK (temperature >= -1)
) STRICT, WITHOUT ROWID;
