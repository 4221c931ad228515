"""The static site: built once, and served from a sub-folder by a server that knows nothing of it."""

import os
import subprocess
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import quote, urlencode

from filelock import FileLock

SUB_FOLDER = "/our-club/keyforge/"
LIVE = "#rendered_cells[data-state=live]"


def built_site(scratch):
    """`KF_TEST_SITE` names a site that is built already. Otherwise the first of pytest's workers builds one for all."""
    if given := os.environ.get("KF_TEST_SITE"):
        return Path(given)
    folder = scratch / "site"
    with FileLock(scratch / "site.lock"):
        if not (folder / "site.json").exists():
            subprocess.run([sys.executable, "-m", "kf_widgets.site", folder], check=True)
    return folder


class Files(SimpleHTTPRequestHandler):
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
        self.folder, self.port, self.requested = folder, 0, []

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Files)
        self._server.host, self.port = self, self._server.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.address = self.origin + SUB_FOLDER
        Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def address_of(self, name, **query):
        return f"{self.address}{quote(name.removesuffix('.ipynb'))}.html{'?' if query else ''}{urlencode(query)}"

    def open_live(self, page, name, **query):
        """As `Course.open_live`."""
        page.goto(self.address_of(name, **query))
        page.locator(LIVE).wait_for()
