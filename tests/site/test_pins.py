"""The site runs on versions that an installed package could have too."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from kf_widgets.site.building.downloads import PINS

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]


def test_each_pin_is_within_what_the_project_allows():
    pinned = dict(pin.split("==") for pin in PINS["pip"])
    allowed = {each.name: each.specifier for each in map(Requirement, PROJECT["dependencies"]) if each.name in pinned}
    assert allowed.keys() >= {"anywidget", "ipywidgets", "traitlets"}
    assert [name for name, versions in allowed.items() if pinned[name] not in versions] == []
