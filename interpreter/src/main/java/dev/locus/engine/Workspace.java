package dev.locus.engine;

import dev.locus.tier.lanes.BlockMachine;

import dev.locus.tier.jit.UnitClasses;

/** What an isolate keeps from one run to the next, to save time. No run can see another's values in it. */
public final class Workspace {
    final BlockMachine blockMachine = new BlockMachine();
    final UnitClasses unitClasses = new UnitClasses();
}
