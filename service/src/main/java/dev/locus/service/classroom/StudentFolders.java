package dev.locus.service.classroom;

import dev.locus.service.archive.Entry;
import dev.locus.service.grading.model.Skipped;
import dev.locus.service.grading.model.Student;
import dev.locus.service.messages.Message;
import dev.locus.service.platform.Owners;
import dev.locus.service.platform.PageNames;
import dev.locus.service.platform.Platform;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A class in which each student's work is a folder with an interpreter to run. Folders are named as in a zip of
 * submissions.
 */
public record StudentFolders(Platform platform, List<Member> members, List<Skipped> skipped) {
    public record Member(Student student, Path folder) {}

    /** In the order of their names. No link is followed. */
    public static StudentFolders of(List<Path> paths) {
        Map<Entry, Path> folders = new LinkedHashMap<>();
        List<Skipped> skipped = new ArrayList<>();
        for (Path child :
                paths.stream().sorted(Comparator.comparing(Path::toString)).toList()) {
            String name = Objects.requireNonNullElse(child.getFileName(), child).toString();
            // Owners works on files, so each folder is represented by an empty program file with the folder's name.
            Entry entry = new Entry(name + ".fml", 0, zips -> new byte[0], null);
            if (entry.isClutter() || name.equals("__MACOSX")) {
                skipped.add(new Skipped(name, Message.of("entry.clutter")));
            } else if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                folders.put(entry, child);
            } else {
                skipped.add(new Skipped(name, Message.of("check.not.folder")));
            }
        }
        Owners owners = Owners.of(List.copyOf(folders.keySet()));
        PageNames pages = new PageNames();
        List<Member> members = new ArrayList<>();
        folders.forEach((entry, folder) ->
                members.add(new Member(pages.student(owners.owner().apply(entry).orElseThrow()), folder)));
        return new StudentFolders(owners.platform(), List.copyOf(members), List.copyOf(skipped));
    }
}
