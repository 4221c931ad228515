"""Being one user's server on a JupyterHub, whose own extension then sets the address and signs the user in."""

from __future__ import annotations

import os
from importlib.util import find_spec

from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

EXTENSION = "jupyterhub"


def prepare_for_hub() -> None:
    """Refuses unless a Hub has started this process, and its extension is installed."""
    if not os.environ.get("JUPYTERHUB_SERVICE_URL"):
        raise KeyForgeError(say("cli.errors.no_hub"))
    if find_spec(EXTENSION) is None:
        raise KeyForgeError(say("cli.errors.no_hub_package"))
    # The pages find their notebooks only if Jupyter's top folder is the course's.
    os.environ.pop("JUPYTERHUB_ROOT_DIR", None)
