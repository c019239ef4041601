-- The job's report as a page, in JSON. It is written once, with the report.
ALTER TABLE tickpool_job ADD COLUMN page TEXT;
