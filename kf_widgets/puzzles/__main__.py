"""`python -m kf_widgets.puzzles` mines puzzles and proves them."""

import sys

from kf_widgets.puzzles.command import main

sys.exit(main())
