"""Install kf-widgets into the folder .venv, beside this file, and open the course. Needs only Python.

python start.py [the arguments of kf-widgets]
python start.py --test [the arguments of pytest]
"""

# This runs before the package and its text catalogue are installed, so its few messages carry both languages.

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

TOO_OLD = "kf-widgets needs Python 3.11 or later. / kf-widgets wymaga Pythona 3.11 lub nowszego. https://python.org"
INSTALLING = "Installing. This takes a few minutes, once. / Trwa jednorazowa instalacja. Zajmie kilka minut."
NO_PIP = (
    "Could not set up .venv. On Debian or Ubuntu, first run: sudo apt install python3-venv\n"
    "Nie udało się przygotować .venv. W Debianie lub Ubuntu wykonaj najpierw: sudo apt install python3-venv"
)
NOT_INSTALLED = (
    "The installation failed; the reason is above. Check your internet connection and try again.\n"
    "Instalacja się nie powiodła; przyczyna jest powyżej. Sprawdź połączenie z internetem i spróbuj ponownie."
)


def succeeds(*command: object, quietly: bool = False) -> bool:
    return subprocess.run([str(part) for part in command], capture_output=quietly, check=False).returncode == 0


def install(extras: str) -> None:
    """Does nothing, and needs no network, unless the project has moved or its dependencies have changed."""
    wanted = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}.txt"
    usable = shutil.which(str(PYTHON)) and succeeds(PYTHON, "-c", "import pip", quietly=True)
    if usable and stamp.is_file() and stamp.read_text("utf-8") == wanted:
        return
    print(INSTALLING, flush=True)
    if not usable and not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit(NO_PIP)
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f"{ROOT}{extras}"):
        sys.exit(NOT_INSTALLED)
    stamp.write_text(wanted, "utf-8")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(TOO_OLD)
    testing = arguments[:1] == ["--test"]
    install("[test]" if testing else "")
    # Ctrl+C reaches the command too, and we wait while it stops.
    signal.signal(signal.SIGINT, lambda *_: None)
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    return subprocess.call([str(PYTHON), "-P", "-m", "kf_widgets", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
