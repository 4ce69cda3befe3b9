-- Facts about this file: `title`, `version`, `format_version`, `licence`, `build` (`small`,
-- `default` or `full`) and `digest`.
CREATE TABLE metadata (
    key TEXT PRIMARY KEY, -- What the fact is.
    value TEXT NOT NULL, -- The fact.
    CONSTRAINT key_is_a_word CHECK (key NOT GLOB '*[^a-z_]*')
) STRICT, WITHOUT ROWID;

-- The bodies of results, with how far each goes and how it was checked. Those that this file does
-- not hold are listed too, so that an absent row is not taken for an absent object.
CREATE TABLE collections (
    name TEXT PRIMARY KEY, -- The collection.
    definition TEXT NOT NULL, -- What belongs to it, and the tables that hold it.
    completeness TEXT NOT NULL, -- Whether it is complete, sampled and how, or left out.
    checked TEXT NOT NULL, -- How it was checked.
    in_build INTEGER NOT NULL, -- 1 if this file holds it.
    size INTEGER NOT NULL, -- The number of its objects in this file.
    CONSTRAINT in_build_means_some CHECK (in_build = (size > 0))
) STRICT, WITHOUT ROWID;

-- A description of every table, view and column.
CREATE TABLE descriptions (
    table_name TEXT NOT NULL, -- The table or view.
    column_name TEXT NOT NULL, -- The column, or the empty text for the table as a whole.
    description TEXT NOT NULL, -- What it holds.
    PRIMARY KEY (table_name, column_name),
    CONSTRAINT names_are_words CHECK (table_name || column_name NOT GLOB '*[^a-z0-9_]*')
) STRICT, WITHOUT ROWID;

-- The saved queries. Each runs as it stands, and a parameter that is NULL or empty takes its default.
-- A query fails, and says why, if a parameter is not of its kind or the file lacks a collection that it reads.
CREATE TABLE saved_queries (
    name TEXT PRIMARY KEY, -- The name that `onside query` takes.
    description TEXT NOT NULL, -- The question that it answers.
    sql TEXT NOT NULL, -- Its text.
    CONSTRAINT sql_selects CHECK (sql LIKE '%SELECT%')
) STRICT, WITHOUT ROWID;

-- The `:name` parameters of the saved queries.
CREATE TABLE saved_query_parameters (
    query TEXT NOT NULL REFERENCES saved_queries (name), -- The query.
    name TEXT NOT NULL, -- The parameter, without its colon.
    kind TEXT NOT NULL, -- `integer`, a range such as `1..4` (both ends included), a choice of words such as `onside|offside`, `size` (1 to 4, or 5 in a full build), `pair_size` (1 to 4, or 5 in a build with `pair_census_5`), `code` (of four positions, or its label), `game` (a printed name), `side` (that of a row of `sides`), `sides` (names of sides to four positions, with `;` between them) or `region` (a label).
    description TEXT NOT NULL, -- Its meaning and its default.
    PRIMARY KEY (query, name),
    CONSTRAINT name_and_kind_are_words CHECK (name || kind NOT GLOB '* *')
) STRICT, WITHOUT ROWID;

-- The library's lookup structures. They repeat the tables of a default build, and SQL never needs them.
CREATE TABLE packed_index (
    part TEXT PRIMARY KEY, -- `catalogue`, `regions`, `diagram` or `nogo_parts`; or `hashes`, by which a build tells which tables have been changed.
    sha256 TEXT NOT NULL, -- The checksum of `data`.
    data BLOB NOT NULL, -- The part, in bincode and compressed with zstd.
    CONSTRAINT checksum_is_whole CHECK (length(sha256) = 64)
) STRICT;

-- The legend of the notation in which games are named.
CREATE TABLE notation (
    id INTEGER PRIMARY KEY, -- The order in which to read it.
    pattern TEXT NOT NULL UNIQUE, -- The piece of notation.
    example TEXT NOT NULL, -- A game that uses it.
    definition TEXT NOT NULL, -- The same game, spelt out.
    unicode TEXT NOT NULL, -- The example's value, as books print it.
    latex TEXT NOT NULL, -- The same for LaTeX.
    meaning TEXT NOT NULL, -- What it means.
    CONSTRAINT definition_says_more CHECK (definition <> example)
) STRICT;

-- The works that this file draws on or checks.
CREATE TABLE sources (
    title TEXT PRIMARY KEY, -- The work.
    used_for TEXT NOT NULL, -- What it is used for.
    CONSTRAINT use_is_a_sentence CHECK (used_for GLOB '*.')
) STRICT, WITHOUT ROWID;

-- Every figure that three essays state, and each open question that they end on, beside what this file finds.
CREATE TABLE published_figures (
    id INTEGER PRIMARY KEY, -- The order: by essay, and within one about as it is read.
    source TEXT NOT NULL REFERENCES sources (title), -- The essay's title.
    kind TEXT NOT NULL, -- `figure`; `sample` if it rests on random regions or test games that the essay does not give, so that ours are others; or `question`.
    claim TEXT NOT NULL, -- What is counted or asked, in our words.
    published TEXT NOT NULL, -- The essay's figure, or `open`.
    found TEXT NOT NULL, -- What `sql` gives on this file.
    agrees INTEGER, -- 1 if they are the same, or NULL for a question.
    note TEXT, -- Why they differ, how we read the claim, or what the answer means.
    sql TEXT NOT NULL, -- A statement that gives one cell.
    CONSTRAINT kind_is_one CHECK (kind IN ('figure', 'sample', 'question')),
    CONSTRAINT agreeing_is_being_equal CHECK (agrees IS iif(kind = 'question', NULL, found = published)),
    CONSTRAINT a_difference_is_explained CHECK (found = published OR note IS NOT NULL)
) STRICT;

-- Questions that people ask of this file, in the order in which to read them. A question is left out if the
-- file lacks the rows that answer it.
CREATE TABLE start_here (
    id INTEGER PRIMARY KEY, -- The order in which to read it.
    question TEXT NOT NULL UNIQUE, -- The question.
    table_name TEXT NOT NULL, -- The table or view that answers it.
    sql TEXT NOT NULL, -- A statement that answers it in any client. Change its constants to ask your own.
    CONSTRAINT question_is_asked CHECK (question GLOB '*[?]')
) STRICT;

-- Common ways of writing the well-known games, for a client that has none of our functions. It also has every
-- row of `games`, and of `sides` to four positions, by its name, in Unicode and by its options.
CREATE TABLE spellings (
    spelling TEXT PRIMARY KEY, -- A text that stands for a game. Letter case and spacing must match.
    name TEXT NOT NULL, -- The printed name of its value, by which the other tables know it.
    CONSTRAINT spelling_is_trimmed CHECK (spelling = trim(spelling))
) STRICT, WITHOUT ROWID;
