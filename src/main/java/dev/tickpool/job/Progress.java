package dev.tickpool.job;

/** Is told how far a job has come, first with none done and then after each unit. */
public interface Progress {
    void show(int done, int total, String unitName);
}
