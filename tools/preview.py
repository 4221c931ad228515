"""Run a script with every set listed, finished or not: python -m tools.preview SCRIPT [ITS ARGUMENTS]"""

from __future__ import annotations

import runpy
import sys

from kf_widgets.cards.sets import ALL_SETS, previewing

if __name__ == "__main__":
    del sys.argv[0]
    with previewing(*ALL_SETS):
        runpy.run_path(sys.argv[0], run_name="__main__")
