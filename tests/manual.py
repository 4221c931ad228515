"""Running the examples on a page of a manual."""

import doctest
import re

from ipywidgets import Widget

import kf_widgets as kf

BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def run_examples(page):
    """A `pycon` block must print what it shows, and a `python` block must run. Returns how many blocks there were."""
    names, blocks = {"kf": kf}, BLOCK.findall(page.read_text("utf-8"))
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    try:
        for kind, code in blocks:
            if kind == "python":
                exec(compile(code, page.name, "exec"), names)
            else:
                examples = doctest.DocTestParser().get_doctest(code, names, page.name, page.name, 0)
                assert runner.run(examples, clear_globs=False).failed == 0
                names = examples.globs
    finally:
        Widget.close_all()
    return len(blocks)
