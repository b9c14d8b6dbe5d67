"""Real gdb and real lldb, typed at as a student would."""
import os
import re
import time

from support import ROOT, run

SETTINGS = {"MAKEFLAGS": "s", "DEBUGINFOD_URLS": ""}


def typed_into(debugger, start, set_up, commands, env, cwd):
    typed = "".join(f"{command}\n" for command in (*set_up, *commands))
    text = run(
        "sh",
        "-c",
        start,
        stdin=typed,
        merge=True,
        cwd=cwd,
        env={**SETTINGS, "DEBUGGER": debugger, **(env or {})},
    ).stdout
    assert "Traceback" not in text and "Python Exception" not in text, text
    return text


def gdb_session(start, *commands, env=None, cwd=ROOT):
    """Returns what was printed before the first prompt, then the reply to each command."""
    text = typed_into("gdb", start, ["set width 0", "set confirm off"], commands, env, cwd)
    replies = text.split("(gdb) ")
    assert len(replies) == len(commands) + 4, text
    return [replies[0], *replies[3:-1]]


def lldb_session(start, *commands, env=None, cwd=ROOT):
    """The same. Left to itself, lldb would send the rest of its input to a running program."""
    set_up = ["script lldb.debugger.SetAsync(False)", "settings set auto-confirm true"]
    text = typed_into("lldb", start, set_up, commands, env, cwd)
    replies = re.split(r"\(lldb\) .*\n", text)
    assert len(replies) >= len(commands) + 3, text
    return [replies[0], *replies[3: 3 + len(commands)]]


def on_a_terminal(test, start, *exchanges):
    """Types each line, and waits for its pattern. Returns the screen after each."""
    tmux = ["tmux", "-L", f"queens-test-{os.getpid()}-{id(test)}", "-f", os.devnull]
    run(*tmux, "new-session", "-d", "-x", "80", "-y", "24", start)
    test.addCleanup(run, *tmux, "kill-server")
    screens = []
    for typed, shown in exchanges:
        if typed:
            run(*tmux, "send-keys", typed, "Enter")
        for _ in range(600):
            screen = run(*tmux, "capture-pane", "-p").stdout
            if re.search(shown, screen):
                break
            time.sleep(0.1)
        test.assertRegex(screen, shown)
        screens.append(screen)
    return screens
