"""`python -m kf_widgets.site FOLDER`"""

import sys

from kf_widgets.site.building.command import main

sys.exit(main())
