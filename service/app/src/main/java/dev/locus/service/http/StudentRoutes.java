package dev.locus.service.http;

import dev.locus.service.course.Caller;
import dev.locus.service.course.Course;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.results.Student;
import dev.locus.service.store.StudentTable;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** The staff's routes about the course's students. A student is named in an option and not in the path, as an identifier may hold a slash. */
record StudentRoutes(Course course, Callers callers) {
    private record Enrolled(String student, String name, List<String> otherIds) {
        static Enrolled of(Student student) {
            return new Enrolled(student.id(), student.hasName() ? student.name() : "", student.otherIds());
        }
    }

    void addTo(Routes routes) {
        routes.get(
                "/students",
                RoutePolicy.Access.WORK,
                callers.forStaff(ctx -> Callers.reply(
                        ctx,
                        course,
                        () -> Map.of(
                                "students",
                                course.staff.students().stream()
                                        .map(Enrolled::of)
                                        .toList()))));
        routes.post(
                "/students/withdraw",
                json -> StaffRoutes.OPTIONS,
                callers.forInstructors(ctx -> change(ctx, StudentTable::withdraw)));
        routes.post(
                "/students/delete",
                json -> StaffRoutes.OPTIONS,
                callers.forInstructors(ctx -> change(ctx, StudentTable::delete)));
        routes.post("/students/join", json -> StaffRoutes.OPTIONS, callers.forInstructors(this::join));
    }

    private void change(Context ctx, BiPredicate<StudentTable, String> change) {
        String student = Requests.options(ctx, List.of(Option.LANG, Option.STUDENT))
                .get(Option.STUDENT)
                .orElseThrow(() -> new Rejection(Problem.INVALID_REQUEST, "course.name.student"));
        Callers.reply(ctx, course, () -> {
            if (!course.database.write(tables -> change.test(tables.students(), student))) {
                throw new Rejection(Problem.NOT_FOUND, "course.unknown.student", student);
            }
            course.passes.refresh();
            course.database.emptyLog();
            return Map.of("student", student);
        });
    }

    private void join(Context ctx) {
        Caller caller = callers.of(ctx);
        Options options = Requests.options(ctx, List.of(Option.LANG, Option.STUDENT, Option.OTHER));
        List<String> both = Stream.of(Option.STUDENT, Option.OTHER)
                .map(option -> options.get(option)
                        .orElseThrow(() -> new Rejection(Problem.INVALID_REQUEST, "course.name.other")))
                .toList();
        Callers.reply(ctx, course, () -> Enrolled.of(course.staff.join(caller, both.get(0), both.get(1))));
    }
}
