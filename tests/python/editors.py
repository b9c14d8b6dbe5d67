"""What an editor does on F5, from the settings in .vscode/: gdb/MI, and lldb's debug adapter."""
import contextlib
import glob
import json
import os
import queue
import re
import shutil
import subprocess
import threading

from support import ROOT, run

ADAPTER = shutil.which("lldb-dap") or next(iter(glob.glob("/usr/bin/lldb-vscode*")), None)
PATIENCE = 120  # seconds; only against a hang


def settings(name, file="", root=ROOT):
    """A file of .vscode/, as it reads while `file` is open."""
    path = root / file
    values = {"workspaceFolder": root, "file": path, "fileDirnameBasename": path.parent.name}
    text = (root / ".vscode" / name).read_text()
    return json.loads(re.sub(r"\$\{(\w+)\}", lambda found: str(values[found[1]]), text))


def run_task(label, file, root=ROOT):
    task = next(each for each in settings("tasks.json", file, root)["tasks"]
                if each["label"] == label)
    return run(task["command"], "-s", *task["args"], cwd=root)


class Editor:
    def __init__(self, test, kind, file, command, env):
        configurations = settings("launch.json", file)["configurations"]
        self.launch = next(each for each in configurations if each["type"] == kind)
        built = run_task(self.launch["preLaunchTask"], file)
        test.assertEqual(built.returncode, 0, built.stderr)
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd="/",
            env={**os.environ, "DEBUGINFOD_URLS": "", **env})
        self._heard = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()
        test.addCleanup(self._process.communicate)
        test.addCleanup(self._process.kill)

    def _listen(self):
        with contextlib.suppress(ValueError, OSError):
            while item := self._read(self._process.stdout):
                self._heard.put(item)

    def _write(self, text):
        self._process.stdin.write(text.encode())
        self._process.stdin.flush()

    def _until(self, is_last):
        heard = [self._heard.get(timeout=PATIENCE)]
        while not is_last(heard):
            heard.append(self._heard.get(timeout=PATIENCE))
        return heard


class GdbEditor(Editor):
    def __init__(self, test, file):
        super().__init__(test, "cppdbg", file, ["gdb", "--interpreter=mi"], {})
        for command in self.launch["setupCommands"]:
            test.assertIn("^done", self.ask(command["text"]))
        self.ask(f"-environment-cd {json.dumps(self.launch['cwd'])}")
        self.ask(f"-file-exec-and-symbols {json.dumps(self.launch['program'])}")
        self.ask(f"-exec-arguments {' '.join(self.launch['args'])}")
        for variable in self.launch["environment"]:
            self.ask(f"set environment {variable['name']} {variable['value']}")
        self.ask("-break-insert -t main")
        self.ask("-exec-run")

    def _read(self, stream):
        return stream.readline().decode(errors="replace")

    def ask(self, command):
        """Returns all that gdb says. It takes the next command only when the program stands."""
        if not command.startswith("-"):
            command = f"-interpreter-exec console {json.dumps(command)}"
        self._write(f"{command}\n99-gdb-show confirm\n")
        return "".join(self._until(lambda heard: heard[-1].startswith("99^"))[:-1])

    def type(self, command, moves=True):
        """Returns what the console shows, and each place at which the editor is told of a stop."""
        said = self.ask(command)
        assert "=thread-group-exited" not in said or "exited-normally" in said, said
        texts = re.findall(r'(?m)^(?:~|\^error,msg=)(".*")$', said)
        places = re.findall(r'(?m)^\*stopped.*func="(\w+)".*,line="(\d+)"', said)
        return "".join(map(json.loads, texts)), [(name, int(line)) for name, line in places]

    def open(self, pointer):
        """The fields that the variables pane shows under it."""
        name = re.search(r'name="(\w+)"', self.ask(f'-var-create - * "*{pointer}"'))[1]
        children = self.ask(f"-var-list-children --all-values {name}")
        return dict(re.findall(r'exp="(\w+)",numchild="\d+",value="(.*?)"', children))


class LldbEditor(Editor):
    def __init__(self, test, file):
        # As in debug/start.sh.
        modules = glob.glob(f"{os.path.dirname(os.path.realpath(ADAPTER))}/../lib/python3*/dist-*")
        env = {"PATH": f"/usr/bin:{os.environ['PATH']}", "PYTHONPATH": ":".join(modules)}
        super().__init__(test, "lldb-dap", file, [ADAPTER], env)
        self._sent, self._events = 0, []
        self.ask("initialize", adapterID="lldb-dap", linesStartAt1=True, pathFormat="path")
        self.ask("launch", **self.launch)
        self.ask("configurationDone")
        self._stops()

    def _read(self, stream):
        length = int(stream.readline().removeprefix(b"Content-Length: "))
        stream.readline()
        return json.loads(stream.read(length))

    def ask(self, command, **arguments):
        self._sent += 1
        text = json.dumps(
            {"seq": self._sent, "type": "request", "command": command, "arguments": arguments})
        self._write(f"Content-Length: {len(text)}\r\n\r\n{text}")
        *events, response = self._until(lambda heard: heard[-1]["type"] == "response")
        self._events += events
        assert response["success"], response
        return response.get("body")

    def _frame(self):
        return self.ask("stackTrace", threadId=self._thread, levels=1)["stackFrames"][0]

    def _stops(self, waits=True):
        def stops(events):
            return [each for each in events if each["event"] in ("stopped", "terminated")]

        if waits and not stops(self._events):
            self._events += self._until(stops)
        found, self._events = stops(self._events), []
        assert all(each["event"] == "stopped" for each in found), "the session has ended"
        self._thread = found[-1]["body"]["threadId"] if found else self._thread
        return [(self._frame()["name"], self._frame()["line"]) for _ in found]

    def type(self, command, moves=True):
        said = self.ask("evaluate", expression=f"`{command}", context="repl")["result"]
        return said, self._stops(moves)

    def open(self, pointer):
        def inside(parent):
            return self.ask("variables", variablesReference=parent["variablesReference"])[
                "variables"
            ]

        scope = self.ask("scopes", frameId=self._frame()["id"])["scopes"][0]
        variable = next(each for each in inside(scope) if each["name"] == pointer)
        return {each["name"]: each["value"] for each in inside(variable)}
