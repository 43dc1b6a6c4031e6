package dev.locus.engine;

import dev.locus.tier.jit.UnitClasses;
import dev.locus.tier.lanes.BlockMachine;

/** What an isolate keeps from one run to the next, to save time. No run can see another's values in it. */
public final class Workspace {
    final BlockMachine blockMachine = new BlockMachine();
    final UnitClasses unitClasses = new UnitClasses();
    final HotShapes hotShapes = new HotShapes();
}
