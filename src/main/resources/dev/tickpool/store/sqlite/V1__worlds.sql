CREATE TABLE tickpool_world (
    id      TEXT PRIMARY KEY,
    summary TEXT NOT NULL
);

CREATE TABLE tickpool_entry (
    world   TEXT    NOT NULL,
    seq     INTEGER NOT NULL,
    command TEXT    NOT NULL,
    tick    BIGINT  NOT NULL,
    hash    TEXT,
    PRIMARY KEY (world, seq)
);

-- One row: the server that last took the lock on these worlds.
CREATE TABLE tickpool_owner (
    server TEXT NOT NULL
);
INSERT INTO tickpool_owner VALUES ('');
