"""`python -m kf_widgets` is the `kf-widgets` command."""

import sys

from kf_widgets.cli import main

sys.exit(main())
