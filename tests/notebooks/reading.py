"""The tutorials as they are stored."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TUTORIALS = ROOT / "tutorials"


def cells(path):
    return json.loads(path.read_bytes())["cells"]


def source(cell):
    return "".join(cell["source"])


def stored_lessons(path):
    """The id of each lesson in the notebook, with the text that nbval holds it to."""
    return {
        found[1]: "".join(text for output in cell["outputs"] for text in output["data"]["text/plain"])
        for cell in cells(path)
        if cell["cell_type"] == "code" and (found := re.search(r'kf\.exercise\("(.+)"\)', source(cell)))
    }


def links(path):
    texts = (source(cell) for cell in cells(path) if cell["cell_type"] == "markdown")
    return [target for text in texts for target in re.findall(r"\]\(([^)#]+)", text) if "://" not in target]
