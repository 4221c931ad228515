"""Every text that a user can read, for the tests that sweep them all."""

import json

from kf_widgets.launcher import content
from kf_widgets.text.catalogue import section, sections


def catalogue(language):
    """The words that a search knows are the players' own, and are never shown."""
    shown = (name for name in sections(language) if name != "search")
    return {key: text for name in shown for key, text in section(name, language).items()}


def notebook_prose(language):
    """The Markdown of each notebook, by its path."""
    paths = (
        path for folder in ("tutorials", "rules_examples") for path in content.ROOT.glob(f"{folder}/{language}/*.ipynb")
    )
    cells = {path: json.loads(path.read_text("utf-8"))["cells"] for path in paths}
    return {
        str(path.relative_to(content.ROOT)): "\n".join(
            "".join(cell["source"]) for cell in each if cell["cell_type"] == "markdown"
        )
        for path, each in cells.items()
    }
