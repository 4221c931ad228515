"""The addresses that we add to Jupyter's, or take over from it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Awaitable
from typing import Any

from jupyter_server.base.handlers import APIHandler, JupyterHandler
from tornado.httputil import HTTPServerRequest
from tornado.routing import PathMatches, Rule
from tornado.web import HTTPError, RedirectHandler, StaticFileHandler, authenticated

from kf_widgets.launcher.kernels import CourseKernels
from kf_widgets.launcher.live_page import (
    LIVE,
    admit,
    course_cells,
    describe_course_page,
    is_file,
    live_address,
    opening_notebook,
)
from kf_widgets.launcher.templates import TEMPLATES
from kf_widgets.lessons.bookmark import bookmark
from kf_widgets.lessons.course.outline import chapter_named
from kf_widgets.shell.describing import describe_page
from kf_widgets.shell.places import remember_place, twin_of
from kf_widgets.storage.folder import home
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.language import LANGUAGE_VARIABLE, settings, speaking
from kf_widgets.widgets.base.address import QUERY_VARIABLE
from kf_widgets.widgets.base.assets import BUNDLE

START = "/kf/start"
SWITCHED_TO = "kf_switched_language"


def routes(base_url: str, language_is_fixed: bool) -> list[Any]:
    """With `language_is_fixed`, JupyterLab and the user's own notebooks keep the language of the command line."""
    base = base_url.rstrip("/")
    under = re.escape(base)
    return [
        Rule(CourseNotebooks(f"{under}{LIVE}(.*)"), CoursePageHandler),
        (under + START, StartHandler),
        (f"{under}/kf/kernel", KernelHandler),
        (f"{under}/kf/language", LanguageHandler, {"fixed": language_is_fixed}),
        (f"{under}/kf/place", PlaceHandler),
        (f"{under}/kf/static/(.*)", BundleHandler, {"path": str(BUNDLE)}),
        # Voilà would serve the user's files to anyone. Jupyter asks for the token.
        (f"{under}/voila/files/(.*)", RedirectHandler, {"url": base + "/files/{0}", "permanent": False}),
    ]


class CourseNotebooks(PathMatches):
    """Matches only the notebooks that we draw ourselves, and leaves the others to Voilà."""

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        found = super().match(request)
        return found if found and course_cells(found["path_args"][0].decode(errors="replace")) else None


class CoursePageHandler(JupyterHandler):
    @authenticated
    def get(self, path: str) -> None:
        admit(self)
        self.set_header("Cache-Control", "no-store")
        page = describe_course_page(path, course_cells(path) or [])
        self.finish(TEMPLATES.get_template("course.html.j2").render(page=page, base_url=self.base_url))


class StartHandler(JupyterHandler):
    @authenticated
    def get(self) -> None:
        with speaking(self.settings.get(SWITCHED_TO, settings.language)):
            notebook = opening_notebook()
        self.redirect(self.base_url.rstrip("/") + live_address(notebook or ""))


class BundleHandler(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        """The browser must ask each time, or after an upgrade it would run old scripts against a new Python."""
        self.set_header("Cache-Control", "no-cache")


class PageRequest(APIHandler):
    """One that a page's script makes (server.js)."""

    def text(self, name: str) -> str:
        body = self.get_json_body()
        if not isinstance(body, dict) or not isinstance(value := body.get(name), str):
            raise HTTPError(400, f"The request needs a text called {name}.")
        return value

    def answer(self, **fields: object) -> Awaitable[None]:
        return self.finish(json.dumps(fields))


class KernelHandler(PageRequest):
    @authenticated
    async def post(self) -> None:
        path, query = self.text("path"), self.text("query")
        if not course_cells(path):
            raise HTTPError(404)
        assert isinstance(self.kernel_manager, CourseKernels)
        folder = str((home() / path).parent)
        preparation = f"import os; os.chdir({folder!r}); os.environ[{QUERY_VARIABLE!r}] = {query!r}; del os"
        await self.answer(id=await self.kernel_manager.take_spare(), preparation=preparation)


class LanguageHandler(PageRequest):
    def initialize(self, fixed: bool) -> None:
        self._fixed = fixed

    @authenticated
    async def post(self) -> None:
        language, path = self.text("language"), self.text("path")
        if language not in LANGUAGES:
            raise HTTPError(400, "There is no such language.")
        self.settings[SWITCHED_TO] = language
        if not self._fixed:
            settings.language = os.environ[LANGUAGE_VARIABLE] = language
        bookmark().change(lambda old: old._replace(language=language))
        path = next(filter(is_file, [twin_of(path, language)]), path)
        cells = course_cells(path)
        with speaking(language):
            page = describe_course_page(path, cells) if cells else describe_page(path, [], is_file)
        await self.answer(**page)


class PlaceHandler(PageRequest):
    @authenticated
    async def post(self) -> None:
        chapter, step = self.text("chapter"), self.text("step")
        if chapter_named(chapter) is None:
            raise HTTPError(404)
        await self.answer(trouble=remember_place(chapter, step))
