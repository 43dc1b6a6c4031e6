package dev.locus.service.grading.interpreter;

import dev.locus.service.grading.sight.Calibration;
import dev.locus.service.project.BuiltProject;
import dev.locus.service.project.Input;
import dev.locus.service.project.ProjectSettings;
import dev.locus.service.project.Unmarkable;
import dev.locus.service.sandbox.Execution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A way of running a project and seeing what it draws, which has been shown to work.
 *
 * @param figures the two runs that showed it
 */
record Setup(BuiltProject project, Input input, Calibration calibration, List<Execution> figures) {
    // One that hangs for two ways of giving it a program is likely to hang for all.
    private static final int MOST_TIME_OUTS = 2;

    /**
     * Tries each way of giving the project a program, until it draws the figures of a calibration.
     *
     * @throws Unmarkable with the failure of the likeliest way, if none works
     */
    static Setup find(BuiltProject project, String entry, ProjectSettings settings) {
        List<Execution> failures = new ArrayList<>();
        List<Input> inputs = project.inputs();
        for (Input input : inputs) {
            Execution first = figure(project, input, 0);
            if (first.ending().isExcess()) {
                throw new Unmarkable("project.stopped", entry, first.howItEnded());
            } else if (Calibration.showsAnything(first)) {
                Execution second = figure(project, input, 1);
                Optional<Calibration> calibration = Calibration.find(first, second, settings.drawing());
                if (calibration.isPresent()) {
                    return new Setup(project, input, calibration.get(), List.of(first, second));
                }
            }
            failures.add(first);
            if (failures.stream()
                            .filter(run -> run.ending() == Execution.Ending.TIMED_OUT)
                            .count()
                    == MOST_TIME_OUTS) {
                break;
            }
        }
        throw new Unmarkable(
                "project.not.seen",
                entry,
                inputs.get(0).describe(),
                failures.get(0).howItEnded(),
                Complaints.quote(failures.get(0)));
    }

    Execution run(String program, boolean patient) {
        return project.run(input, program, patient);
    }

    boolean isPicture() {
        return calibration.kind() == ProjectSettings.Drawing.SAVED
                || calibration.kind() == ProjectSettings.Drawing.WINDOW;
    }

    private static Execution figure(BuiltProject project, Input input, int which) {
        return project.run(input, Habits.SETTINGS + Calibration.FIGURES.get(which), true);
    }
}
