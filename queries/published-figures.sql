-- Which figures of the essays does this file confirm, and what does it say to their open questions?
-- Reads the collection published_figures.
SELECT id,
    CASE WHEN kind = 'question' THEN 'answered' WHEN kind = 'sample' THEN 'other sample'
        WHEN agrees THEN 'agrees' ELSE 'differs' END AS verdict,
    published, found, source, claim, note
FROM published_figures ORDER BY id;
