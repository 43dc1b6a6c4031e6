-- Times are milliseconds since 1970 in UTC. Points are decimals as text, which both databases keep exactly.

-- code is the identifier in the form that all its spellings share. link is random, and is in the student's passes.
CREATE TABLE student (
    code TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    link TEXT NOT NULL
);

-- This outlives a deleted student, and says nothing about them.
CREATE TABLE withdrawn_link (
    link TEXT PRIMARY KEY
);

-- The last version of each assignment that was sound, as a zip.
CREATE TABLE assignment (
    name TEXT PRIMARY KEY,
    version TEXT NOT NULL,
    files BYTEA NOT NULL
);

-- version is that of the assignment on arrival, and graded_version the one that gave the grade. grade_after is null once
-- the submission is graded, and until then the time from which any replica may take it. The score is before lateness.
CREATE TABLE submission (
    id TEXT PRIMARY KEY,
    assignment TEXT NOT NULL,
    student TEXT NOT NULL REFERENCES student (code) ON DELETE CASCADE,
    question TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    arrived BIGINT NOT NULL,
    idempotency_key TEXT NOT NULL,
    version TEXT NOT NULL,
    grade_after BIGINT,
    graded BIGINT,
    graded_version TEXT,
    score TEXT,
    max_score TEXT,
    UNIQUE (student, assignment, question, attempt),
    UNIQUE (student, assignment, idempotency_key)
);
CREATE INDEX submission_in_order ON submission (assignment, arrived, id);
CREATE INDEX submission_waiting ON submission (grade_after) WHERE grade_after IS NOT NULL;

-- The large parts are apart, so that reading a class's attempts does not read them. grade is JSON.
CREATE TABLE submission_content (
    id TEXT PRIMARY KEY REFERENCES submission (id) ON DELETE CASCADE,
    source BYTEA NOT NULL,
    grade BYTEA
);

-- question is empty for the total. max_score is what the score was out of when it was given.
CREATE TABLE adjustment (
    assignment TEXT NOT NULL,
    student TEXT NOT NULL REFERENCES student (code) ON DELETE CASCADE,
    question TEXT NOT NULL,
    score TEXT,
    max_score TEXT NOT NULL,
    comment TEXT,
    PRIMARY KEY (assignment, student, question)
);

-- One row for each cell of a platform's gradebook. The cell is out of date while wanted is above sent.
CREATE TABLE outbox (
    assignment TEXT NOT NULL,
    student TEXT NOT NULL REFERENCES student (code) ON DELETE CASCADE,
    line_item TEXT NOT NULL,
    platform TEXT NOT NULL,
    platform_user TEXT NOT NULL,
    wanted BIGINT NOT NULL DEFAULT 1,
    sent BIGINT NOT NULL DEFAULT 0,
    sent_score TEXT NOT NULL DEFAULT '',
    stamp BIGINT NOT NULL DEFAULT 0,
    send_after BIGINT NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    error TEXT,
    PRIMARY KEY (assignment, student, line_item)
);
CREATE INDEX outbox_pending ON outbox (send_after) WHERE wanted > sent;

CREATE TABLE secret (
    purpose TEXT NOT NULL,
    number INTEGER NOT NULL,
    created BIGINT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (purpose, number)
);

CREATE TABLE used_nonce (
    nonce TEXT PRIMARY KEY,
    expires BIGINT NOT NULL
);
