"""All the style sheets share one page, so a name that two of them each take for their own spoils both."""

import re
from collections import defaultdict
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "kf_widgets"
SHEETS = [path for path in PACKAGE.rglob("*.css") if "bundle" not in path.parts]
ANYWHERE = re.compile(r"(?:\.kf )?\.(kf-[\w-]+)")
INNER_BLOCK = re.compile(r"\([^()]*\)")
CONDITIONAL = re.compile(r"@(?:media|container|supports)[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}")


def names_defined(css):
    """A sheet that only adjusts another's class says where or when it does so, or sets a single property."""
    css = CONDITIONAL.sub("", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
    lists = re.findall(r"([^{};]+)\{(?![^{};]*;\s*\})", css)
    selectors = [each.strip() for found in lists for each in INNER_BLOCK.sub("()", found).split(",")]
    classes = {match[1] for match in map(ANYWHERE.fullmatch, selectors) if match}
    return classes | {each for each in selectors if each.startswith("@keyframes")}


def test_adjusting_a_class_is_not_defining_it():
    css = """
        .kf-a, .kf .kf-b { top: 0; left: 0; }
        .kf-a > .kf-c, :is(.kf-d, .kf-e, .kf-f) b { top: 0; left: 0; }
        .kf-g { top: 0; }
        @media print { .kf-h { top: 0; left: 0; } }
    """
    assert names_defined(css) == {"kf-a", "kf-b"}


def test_no_two_style_sheets_define_the_same_class_or_animation():
    sheets = defaultdict(list)
    for path in SHEETS:
        for name in names_defined(path.read_text("utf-8")):
            sheets[name].append(path.relative_to(PACKAGE).as_posix())
    assert {name: paths for name, paths in sheets.items() if len(paths) > 1} == {}
