package dev.tickpool.scenario.table;

/** What a column's cells become. */
public enum ColumnType {
    TEXT,
    NUMBER,
    BOOLEAN,
    /** Each cell by itself, as in a sheet of settings. */
    MIXED
}
