package dev.tickpool.world.live;

import dev.tickpool.script.SimulationThreads;
import dev.tickpool.world.Assembler;

/** What all of a server's worlds share. */
record Workshop(Assembler assembler, SimulationThreads threads, ServerLimits limits, WorldMeters meters) {}
