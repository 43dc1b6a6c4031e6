package dev.locus.service.interpreters.observe;

import dev.locus.service.interpreters.project.ProjectSettings;
import dev.locus.service.interpreters.sandbox.Execution;
import dev.locus.service.messages.Message;
import java.util.List;

/**
 * One way of seeing an interpreter's drawing. It is made from two runs that drew different things. Whatever is the same in
 * both, such as a frame or axes, is not part of any drawing.
 */
interface Channel {
    ProjectSettings.Drawing kind();

    Message describe();

    /** Where a run drew, on the screen. */
    List<Spot> ink(Execution run);

    /** Whether a dot at this place on the screen could not be seen. */
    boolean hides(Spot spot);
}
