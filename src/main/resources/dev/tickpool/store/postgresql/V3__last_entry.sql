-- Where last_tick is set, the world's last entry has moved on to this tick and hash. Most steps only do that, and so
-- write this one row.
ALTER TABLE tickpool_world ADD COLUMN last_tick BIGINT;
ALTER TABLE tickpool_world ADD COLUMN last_hash TEXT;
