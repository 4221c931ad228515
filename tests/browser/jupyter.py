"""A running `kf-widgets`, and the ways in which a user opens its notebooks."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from urllib.parse import quote, urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import psutil

from kf_widgets.launcher import content
from kf_widgets.launcher.copying import copy_course

PATIENCE_SECONDS = 60
# CI names another Python, to try other versions of Jupyter.
COMMAND = (os.environ.get("KF_TEST_PYTHON", sys.executable), "-P", "-m", "kf_widgets")
KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}
# The notebook in front in JupyterLab. Others may be open behind it.
LAB_NOTEBOOK = ".jp-NotebookPanel:not(.lm-mod-hidden)"
KERNEL_IS_READY = """() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    return kernel?.connectionStatus === "connected" && kernel.status === "idle";
}"""


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.1)
    return result


def write_notebook(path, cells):
    """Each cell is a string of code, or a cell made with `nbformat.v4`."""
    cells = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})), "utf-8"
    )


class Course:
    """`with Course(tmp_path) as course:` runs the command, with all of Jupyter's own folders under `tmp_path`."""

    def __init__(self, base, *arguments, command=COMMAND, language="en"):
        self.base = base
        self.folder = base / "Mój kurs żółć"
        flags = ["--no-browser", "--port", "0", *(["--lang", language] if language else [])]
        self._command = [*command, str(self.folder), *flags, *arguments]

    def __enter__(self):
        names = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        environment = os.environ | {name: str(self.base / name) for name in names} | {"PYTHONIOENCODING": "utf-8"}
        self._terminal = self.base / f"terminal-{id(self)}.txt"
        with self._terminal.open("wb") as terminal:
            self.process = subprocess.Popen(
                self._command,
                env=environment,
                cwd=self.base,
                stdin=subprocess.DEVNULL,
                stdout=terminal,
                stderr=terminal,
            )
        try:
            self.address = wait_until(self._printed_address, "the address")
        except BaseException:
            self.stop()
            raise
        parts = urlsplit(self.address)
        self.port, self.origin, self.token = parts.port, f"http://{parts.netloc}", parts.query.removeprefix("token=")
        return self

    def __exit__(self, *_):
        self.stop()

    def _printed_address(self):
        assert self.process.poll() is None, self.output
        found = re.search(r"(http://127\.0\.0\.1:[1-9]\S+)\s", self.output)
        return found and found[1]

    def stop(self):
        """Press Ctrl+C, and return the exit code."""
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        try:
            return self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()

    @property
    def output(self):
        """All that the command has printed."""
        return self._terminal.read_text("utf-8", errors="replace")

    def fetch(self, path, headers=None, data=None):
        headers = {"Authorization": f"token {self.token}"} if headers is None else headers
        with build_opener(ProxyHandler({})).open(Request(self.origin + path, data, headers)) as response:
            return response.read().decode()

    def kernels(self):
        return {kernel["id"] for kernel in json.loads(self.fetch("/api/kernels"))}

    def write_notebook(self, name, cells):
        """Put a notebook in the user's folder, and return its name for `open_live` or `open_lab`."""
        write_notebook(self.folder / name, cells)
        return name

    def address_of(self, name, **query):
        return f"{self.origin}/voila/render/{quote(name)}?{urlencode({'token': self.token, **query})}"

    def open_live(self, page, name, **query):
        """Open a notebook as a live page, and wait until its cells have run."""
        page.goto(self.address_of(name, **query))
        page.locator("[data-voila] #rendered_cells, #rendered_cells[data-state=live]").wait_for()

    def open_lab(self, page, name):
        """Open a notebook alone in JupyterLab, and wait until its cells have run."""
        page.goto(f"{self.origin}/lab/tree/{quote(name)}?token={self.token}&reset")
        if lab_state(page) == "offered":
            page.locator(".jp-toast-button").click()
            page.locator(f"{LAB_NOTEBOOK}[data-kf-state=live]").wait_for()


class Notebook7(Course):
    """Plain Jupyter Notebook on a copy of the course, without our launcher."""

    def __init__(self, base):
        super().__init__(base)
        copy_course(content.shipped_files(), self.folder)
        flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"]
        self._command = [sys.executable, "-m", "notebook", *flags, str(self.folder)]

    def stop(self):
        """Notebook can hang when it is asked to stop, and how it stops is not ours to test."""
        for process in [self.process, *psutil.Process(self.process.pid).children()]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        return self.process.wait()

    def open_and_run(self, page, name):
        page.goto(f"{self.origin}/notebooks/{quote(name)}?token={self.token}")
        page.wait_for_function(KERNEL_IS_READY)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()


def lab_state(page):
    """Wait for the notebook in front to be "live" (it ran by itself) or "offered" (the user is asked)."""
    settled = page.locator(f"{LAB_NOTEBOOK}:is([data-kf-state=live], [data-kf-state=offered])")
    return settled.get_attribute("data-kf-state")
