-- name is the key of all stored work, and stays when the folder is renamed. A dropped assignment is not served while its
-- folder is away. edits counts its versions after the first. copies is JSON, and copies_stamp says which work was searched.
ALTER TABLE assignment ADD COLUMN folder TEXT NOT NULL DEFAULT '';
ALTER TABLE assignment ADD COLUMN published INTEGER NOT NULL DEFAULT 1;
ALTER TABLE assignment ADD COLUMN released INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignment ADD COLUMN dropped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignment ADD COLUMN edits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignment ADD COLUMN copies BYTEA;
ALTER TABLE assignment ADD COLUMN copies_stamp TEXT NOT NULL DEFAULT '';
-- Version 1 kept the rows of folders that had been removed. Each is served again once its folder is found.
UPDATE assignment SET folder = name, dropped = 1;
-- These students have already seen their hidden results.
UPDATE assignment SET released = 1 WHERE EXISTS (SELECT 1 FROM submission WHERE submission.assignment = assignment.name);
CREATE UNIQUE INDEX assignment_by_folder ON assignment (folder);

-- A student's other identifiers. One that staff gave stands for the student everywhere. One that a launch claimed does not,
-- as some platforms let students edit it. link is that of a student who was joined to this one.
CREATE TABLE student_alias (
    student TEXT NOT NULL REFERENCES student (code) ON DELETE CASCADE,
    code TEXT NOT NULL,
    id TEXT NOT NULL,
    from_staff INTEGER NOT NULL,
    link TEXT,
    PRIMARY KEY (student, code)
);
CREATE UNIQUE INDEX student_by_alias ON student_alias (code) WHERE from_staff = 1;

-- round counts regrades, so that a grading which began before one cannot be stored after it. marking is the hash of the
-- question that gave the grade. The open grade leaves out the hidden tests. parameters is the variant, in JSON.
ALTER TABLE submission ADD COLUMN round INTEGER NOT NULL DEFAULT 0;
ALTER TABLE submission ADD COLUMN marking TEXT;
ALTER TABLE submission ADD COLUMN open_score TEXT;
ALTER TABLE submission ADD COLUMN open_max_score TEXT;
ALTER TABLE submission_content ADD COLUMN open_grade BYTEA;
ALTER TABLE submission_content ADD COLUMN parameters TEXT;
CREATE INDEX submission_by_grading ON submission (assignment, graded);
CREATE INDEX submission_waiting_in ON submission (assignment) WHERE grade_after IS NOT NULL;

-- The variant of a question that a student has been shown, in JSON.
CREATE TABLE variant (
    student TEXT NOT NULL REFERENCES student (code) ON DELETE CASCADE,
    assignment TEXT NOT NULL,
    question TEXT NOT NULL,
    parameters TEXT NOT NULL,
    PRIMARY KEY (student, assignment, question)
);

-- Rows are only added. student is null for a decision about everybody, and assignment is empty for one about the whole course.
-- subject is a question or a student. replaced is the score before an adjustment: empty if there was none, null if not known.
-- covers has the questions that an adjusted total is about, one on each line.
CREATE TABLE decision (
    assignment TEXT NOT NULL,
    number BIGINT NOT NULL,
    student TEXT REFERENCES student (code) ON DELETE CASCADE,
    made BIGINT NOT NULL,
    author TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    score TEXT,
    max_score TEXT,
    comment TEXT,
    replaced TEXT,
    covers TEXT,
    until_time TEXT
);
CREATE INDEX decision_in_order ON decision (assignment, number);
CREATE INDEX decision_by_student ON decision (student, assignment);
CREATE INDEX decision_by_kind ON decision (kind, assignment);
INSERT INTO decision (assignment, number, student, made, author, kind, subject, score, max_score, comment)
    SELECT assignment, 0, student, ${now}, 'staff, before the upgrade', 'ADJUST', question, score, max_score, comment FROM adjustment;
DROP TABLE adjustment;

-- has_submission is whether the platform knows that the student handed in. offered lists the scores of ours that it may hold.
-- A cell that is given up is tried again only when something changes.
ALTER TABLE outbox ADD COLUMN has_submission INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN can_read INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN offered TEXT NOT NULL DEFAULT '';
ALTER TABLE outbox ADD COLUMN given_up INTEGER NOT NULL DEFAULT 0;
UPDATE outbox SET has_submission = 1, offered = sent_score WHERE sent_score <> '';
