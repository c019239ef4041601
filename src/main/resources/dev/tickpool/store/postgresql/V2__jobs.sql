CREATE TABLE tickpool_job (
    id      TEXT PRIMARY KEY,
    kind    TEXT    NOT NULL,
    status  TEXT    NOT NULL,
    units   INTEGER NOT NULL,
    error   TEXT,
    report  TEXT,
    request TEXT    NOT NULL
);
CREATE INDEX tickpool_job_status ON tickpool_job (status);

CREATE TABLE tickpool_result (
    job    TEXT    NOT NULL REFERENCES tickpool_job ON DELETE CASCADE,
    unit   INTEGER NOT NULL,
    result TEXT    NOT NULL,
    PRIMARY KEY (job, unit)
);

-- db-scheduler's table, with the columns that it expects.
CREATE TABLE tickpool_task (
    task_name            TEXT NOT NULL,
    task_instance        TEXT NOT NULL,
    task_data            BYTEA,
    execution_time       TIMESTAMPTZ NOT NULL,
    picked               BOOLEAN NOT NULL,
    picked_by            TEXT,
    last_success         TIMESTAMPTZ,
    last_failure         TIMESTAMPTZ,
    consecutive_failures INTEGER,
    last_heartbeat       TIMESTAMPTZ,
    version              BIGINT NOT NULL,
    priority             SMALLINT,
    PRIMARY KEY (task_name, task_instance)
);
CREATE INDEX tickpool_task_due ON tickpool_task (priority DESC, execution_time);
CREATE INDEX tickpool_task_heartbeat ON tickpool_task (last_heartbeat);
