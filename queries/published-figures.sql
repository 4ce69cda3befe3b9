-- Which figures of the essays does this file confirm, and what does it say to their open questions?
-- Reads the collection published_figures.
SELECT id,
    CASE WHEN kind = 'question' THEN 'answered' WHEN kind = 'sample' THEN 'other sample'
        WHEN agrees THEN 'agrees' ELSE 'differs' END AS verdict,
    published, found, source, claim, note
FROM published_figures ORDER BY id
-- A bad JSON path is how a SELECT can fail with a message.
LIMIT CASE
    WHEN NOT EXISTS (SELECT 1 FROM collections WHERE name = 'published_figures' AND in_build)
        THEN json_extract('{}', 'this file lacks the collection published_figures, which onside build adds')
    ELSE -1
END;
