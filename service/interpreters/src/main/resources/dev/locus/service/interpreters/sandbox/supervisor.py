"""The first process of a sandbox. It runs commands for Locus, and stops them at their limits.

It reads one request a line from standard input, and answers each with one line, both in JSON. Sandbox.java describes
the fields. Files travel in the same lines, so a sandbox needs no folder that it shares with the machine.
"""

from __future__ import annotations

import base64
import contextlib
import json
import os
import resource
import signal
import stat
import struct
import subprocess
import sys
import time
import zlib
from typing import Any, Iterator, NamedTuple

CONFIG = json.loads(sys.argv[1])
BASE: str = CONFIG["base"]
# As the first process of its own namespace, it sees nothing but the sandbox.
CONFINED = CONFIG["confined"] and os.getpid() == 1
KIT = BASE + "/locus"
OUT, ERR, IN, RECORD = (f"{KIT}/{name}" for name in ("out", "err", "in", "record"))
MOST_RECORD_BYTES = 16 << 20
MOST_RETURNED_BYTES = 16 << 20
MOST_RETURNED_FILES = 20
POLL_SECONDS = 0.02


class Usage(NamedTuple):
    ticks: int
    threads: int
    memory: int


def read(path: str, most: int = -1) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(most)
    except OSError:
        return b""


def write(path: str, content: bytes, mode: int = 0o644) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with contextlib.suppress(FileNotFoundError):
        os.unlink(path)
    with open(path, "wb") as file:
        file.write(content)
    os.chmod(path, mode)


def size(path: str) -> int:
    return os.path.getsize(path) if os.path.exists(path) else 0


def encoded(content: bytes) -> str:
    return base64.b64encode(content).decode()


class Files:
    """The files that runs can change. Every run starts from those that were last kept."""

    def __init__(self) -> None:
        self.root = "/" if CONFINED else BASE
        self.kept: dict[str, tuple[bytes, int]] = {}
        self.stamps: dict[str, tuple[int, int]] = {}

    def walk(self) -> Iterator[tuple[str, os.stat_result]]:
        device = os.stat(self.root).st_dev
        folders = [self.root]
        while folders:
            with contextlib.suppress(OSError), os.scandir(folders.pop()) as entries:
                for entry in entries:
                    found = entry.stat(follow_symlinks=False)
                    if found.st_dev != device or entry.path == KIT:
                        continue
                    if stat.S_ISDIR(found.st_mode):
                        folders.append(entry.path)
                    elif stat.S_ISREG(found.st_mode):
                        yield entry.path, found

    def scan(self) -> dict[str, tuple[int, int]]:
        return {path: (found.st_mtime_ns, found.st_size) for path, found in self.walk()}

    def keep(self) -> None:
        self.kept = {path: (read(path), found.st_mode) for path, found in self.walk()}
        self.stamps = self.scan()

    def restore(self, now: dict[str, tuple[int, int]]) -> None:
        for path in now.keys() - self.kept.keys():
            with contextlib.suppress(OSError):
                os.unlink(path)
        for path, (content, mode) in self.kept.items():
            if now.get(path) != self.stamps[path]:
                with contextlib.suppress(OSError):
                    write(path, content, mode)
                    self.stamps[path] = (os.stat(path).st_mtime_ns, len(content))


class Display:
    """An X server whose screen is a file, in the format of xwd."""

    def __init__(self) -> None:
        number, told = os.pipe()
        command = f"Xvfb -displayfd {told} -screen 0 1280x1024x24 -br -nocursor -noreset -nolisten tcp".split()
        self.server = subprocess.Popen(
            [*command, "-fbdir", KIT],
            pass_fds=[told],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        os.close(told)
        with os.fdopen(number) as pipe:
            self.name = ":" + pipe.readline().strip()
        self.blank = self.screen()

    def screen(self) -> bytes:
        return read(KIT + "/Xvfb_screen0")

    def await_blank(self) -> None:
        deadline = time.monotonic() + 1
        while self.screen() != self.blank and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS / 4)


def png(xwd: bytes) -> bytes:
    width, height = struct.unpack_from(">II", xwd, 16)
    bgrx = xwd[-4 * width * height :]
    rgb = bytearray(3 * width * height)
    rgb[0::3], rgb[1::3], rgb[2::3] = bgrx[2::4], bgrx[1::4], bgrx[0::4]
    rows = b"".join(b"\0" + rgb[at : at + 3 * width] for at in range(0, len(rgb), 3 * width))
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(rows, 1), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


class Run:
    """One command, and all the processes that it starts."""

    def __init__(self, request: dict[str, Any], display: Display | None) -> None:
        self.request = request
        self.display = display
        self.screen = display.blank if display else b""
        self.record_size = 0
        self.ticks = 0
        self.ticks_at_change = 0
        self.started = self.changed = self.worked = time.monotonic()
        environment = {"LOCUS_RECORD": RECORD, **request["environment"]}
        if display:
            environment["DISPLAY"] = display.name
        write(IN, request["input"].encode())
        with open(IN, "rb") as given, open(OUT, "ab") as out, open(ERR, "ab") as err:
            self.head = subprocess.Popen(
                request["command"],
                cwd=request["folder"],
                env={**os.environ, **environment},
                stdin=given,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )

    def processes(self) -> Iterator[tuple[int, list[bytes]]]:
        """Each process with the fields of its /proc/PID/stat, from its state on."""
        ours = (1, self.display.server.pid if self.display else 1)
        for name in os.listdir("/proc") if os.path.isdir("/proc") else []:
            if name.isdigit() and int(name) not in ours:
                fields = read(f"/proc/{name}/stat").rpartition(b")")[2].split()
                if fields and (CONFINED or int(fields[3]) == self.head.pid):
                    yield int(name), fields

    def usage(self) -> Usage:
        found = [fields for _, fields in self.processes()]
        return Usage(
            ticks=sum(int(ticks) for fields in found for ticks in fields[11:15]),
            threads=sum(int(fields[17]) for fields in found),
            memory=sum(int(fields[21]) for fields in found) * resource.getpagesize(),
        )

    def passed_limit(self, usage: Usage) -> str | None:
        if max(size(OUT), size(ERR)) > self.request["outputBytes"] or size(RECORD) > MOST_RECORD_BYTES:
            return "FLOODED"
        if usage.threads > CONFIG["threads"]:
            return "PROCESSES"
        if usage.memory > CONFIG["memoryBytes"]:
            return "MEMORY"
        disk = os.statvfs(BASE)
        if CONFINED and (disk.f_bavail == 0 or disk.f_files - disk.f_ffree > CONFIG["files"]):
            return "FILES"
        return None

    def has_settled(self, usage: Usage) -> bool:
        """Whether it has drawn, and now only keeps its picture up."""
        now = time.monotonic()
        screen = self.display.screen() if self.display else b""
        if screen != self.screen or size(RECORD) != self.record_size:
            self.screen, self.record_size, self.changed, self.ticks_at_change = screen, size(RECORD), now, usage.ticks
        if usage.ticks != self.ticks:
            self.ticks, self.worked = usage.ticks, now
        quiet: float = self.request["quietMs"] / 1000
        if self.display and read(RECORD).endswith(b"idle\n"):
            return now - self.changed > quiet / 3
        if self.screen == self.display.blank if self.display else self.record_size == 0:
            return False
        asleep = now - max(self.changed, self.worked) > quiet and not self.request["saysIdle"]
        # Processor time is used as well as the clock, so that a busy machine does not make a slow run look finished.
        spinning = (usage.ticks - self.ticks_at_change) / os.sysconf("SC_CLK_TCK") > 5 * quiet
        return asleep or (spinning and not self.request["saysIdle"]) or now - self.changed > 15 * quiet

    def wait(self) -> str:
        while True:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.head.wait(POLL_SECONDS)
            usage = self.usage()
            limit = self.passed_limit(usage)
            if limit or self.head.returncode is not None:
                return limit or ("SIGNALLED" if self.head.returncode < 0 else "EXITED")
            if self.request["quietMs"] and self.has_settled(usage):
                return "SETTLED"
            if time.monotonic() - self.started > self.request["timeMs"] / 1000:
                return "TIMED_OUT"

    def end(self) -> None:
        with contextlib.suppress(OSError):
            os.killpg(self.head.pid, signal.SIGKILL)
        self.head.wait()
        if CONFINED:
            self.reap()
            if any(self.processes()):
                # Some left the group. This ends every process of the sandbox at once, the display too.
                os.kill(-1, signal.SIGKILL)
                with contextlib.suppress(ChildProcessError):
                    while True:
                        os.wait()

    def reap(self) -> None:
        with contextlib.suppress(ChildProcessError):
            while True:
                os.waitpid(-self.head.pid, 0)


class Supervisor:
    def __init__(self) -> None:
        self.files = Files()
        self.display: Display | None = None

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        for file in request["files"]:
            path = os.path.normpath(file["path"])
            if CONFINED or path.startswith(BASE + "/"):
                # A name that cannot be made is left out. What needs that file then says so itself.
                with contextlib.suppress(OSError, ValueError):
                    if file["path"].endswith("/"):
                        os.makedirs(path, exist_ok=True)
                    else:
                        write(path, base64.b64decode(file["content"]), 0o755 if file["executable"] else 0o644)
        if not request["command"]:
            return {}
        before = self.files.scan()
        for path in (OUT, ERR, RECORD):
            write(path, b"")
        reply = self.run(request)
        reply.update(
            out=encoded(read(OUT, request["outputBytes"])),
            err=encoded(read(ERR, request["outputBytes"])),
            record=encoded(read(RECORD, MOST_RECORD_BYTES)),
            written={},
        )
        after = self.files.scan()
        if request["keep"]:
            self.files.keep()
        else:
            reply["written"] = self.returned([path for path in sorted(after) if after[path] != before.get(path)])
            self.files.restore(after)
        return reply

    def run(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            if request["window"] and (self.display is None or self.display.server.poll() is not None):
                self.display = Display()
            if self.display:
                self.display.await_blank()
            run = Run(request, self.display)
        except OSError as error:
            write(ERR, f"{error.filename}: {error.strerror}".encode())
            return {"ending": "NOT_STARTED", "status": 0, "screen": ""}
        ending = run.wait()
        screen = run.display.screen() if run.display else b""
        run.end()
        return {
            "ending": ending,
            "status": abs(run.head.returncode) if ending in ("EXITED", "SIGNALLED") else 0,
            "screen": encoded(png(screen)) if run.display and screen != run.display.blank else "",
        }

    @staticmethod
    def returned(paths: list[str]) -> dict[str, str]:
        files: dict[str, str] = {}
        left = MOST_RETURNED_BYTES
        for path in paths:
            if size(path) <= left and len(files) < MOST_RETURNED_FILES:
                left -= size(path)
                files[path] = encoded(read(path))
        return files


def main() -> None:
    if CONFIG["user"]:
        os.setgroups([])
        os.setgid(CONFIG["user"])
        os.setuid(CONFIG["user"])
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if CONFINED:
        # The kernel's own limits are somewhat higher, so that the polling above can say which limit was passed.
        resource.setrlimit(resource.RLIMIT_NPROC, (CONFIG["threads"] + 32,) * 2)
        resource.setrlimit(resource.RLIMIT_DATA, (3 * CONFIG["memoryBytes"],) * 2)
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))
    resource.setrlimit(resource.RLIMIT_FSIZE, (CONFIG["diskBytes"],) * 2)
    for folder in (KIT, os.environ["HOME"], os.environ["TMPDIR"]):
        os.makedirs(folder, exist_ok=True)
    supervisor = Supervisor()
    for line in sys.stdin.buffer:
        print(json.dumps(supervisor.answer(json.loads(line))), flush=True)


main()
