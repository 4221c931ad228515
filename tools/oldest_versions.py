"""Print the lowest version of each dependency that pyproject.toml allows, as pip takes them."""

import re
import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    for dependency in project["dependencies"]:
        name, lowest = re.split(">=|,", dependency)[:2]
        print(f"{name}=={lowest}")
