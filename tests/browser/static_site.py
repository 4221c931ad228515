"""The static site: built once, and served from a sub-folder by a server that knows nothing of it."""

import json
import os
import re
import subprocess
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import quote, urlencode, urlsplit

from filelock import FileLock

SUB_FOLDER = "/our-club/keyforge/"
LIVE = "#rendered_cells[data-state=live]"
THIS_MACHINE = "127.0.0.1"
# A page's description, with what stands before and after it.
DESCRIBED = re.compile(r'(.*id="kf-page"[^>]*>)(.*?)(</script>.*)', re.DOTALL)


def built_site(scratch):
    """`KF_TEST_SITE` names a site that is built already. Otherwise the first of pytest's workers builds one for all."""
    if given := os.environ.get("KF_TEST_SITE"):
        return Path(given)
    folder = scratch / "site"
    with FileLock(scratch / "site.lock"):
        if not (folder / "site.json").exists():
            subprocess.run([sys.executable, "-m", "kf_widgets.site", folder], check=True)
    return folder


def watch_for_faults(context, faults):
    """Lists requests to other hosts and uncaught errors. Python's are printed to the console."""

    def requested(request):
        if urlsplit(request.url).hostname not in (None, THIS_MACHINE):
            faults.append(f"Asked for {request.url}")

    context.on("request", requested)
    context.on("weberror", lambda raised: faults.append(f"Uncaught: {raised.error.stack or raised.error}"))
    context.on("console", lambda line: line.text.startswith("Traceback") and faults.append(line.text))
    return context


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not (written := self.server.host.written.get(urlsplit(self.path).path)):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(written.encode())

    def translate_path(self, path):
        self.directory = str(self.server.host.folder)
        inside = path.startswith(SUB_FOLDER)
        return super().translate_path(path[len(SUB_FOLDER) - 1 :] if inside else "/nowhere")

    def log_request(self, *_):
        self.server.host.requested.append(self.path)

    def log_message(self, *_):
        pass


class StaticHost:
    """`with StaticHost(folder) as site:`. It can be stopped and started again, or given another `folder` meanwhile."""

    def __init__(self, folder):
        self.folder, self.port, self.requested, self.written = folder, 0, [], {}

    def __enter__(self):
        self._server = ThreadingHTTPServer((THIS_MACHINE, self.port), Files)
        self._server.host, self.port = self, self._server.server_port
        self.origin = f"http://{THIS_MACHINE}:{self.port}"
        self.address = self.origin + SUB_FOLDER
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def address_of(self, name, **query):
        return f"{self.address}{quote(name.removesuffix('.ipynb'))}.html{'?' if query else ''}{urlencode(query)}"

    def write_notebook(self, name, cells):
        """As `Course.write_notebook`, but the cells are all code, and the page has no translation."""
        path = f"tutorials/en/{name}"
        model = (self.folder / "tutorials/en/map.html").read_text("utf-8")
        before, described, after = DESCRIBED.match(model).groups()
        page = json.loads(described) | {"path": path, "twins": {}, "cells": [{"code": code} for code in cells]}
        self.written[urlsplit(self.address_of(path)).path] = before + json.dumps(page).replace("<", r"\u003c") + after
        return path

    def open_live(self, page, name, **query):
        """As `Course.open_live`."""
        page.goto(self.address_of(name, **query))
        page.locator(LIVE).wait_for()
