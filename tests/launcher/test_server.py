"""The real command, without a browser."""

import json
import socket
import sys
from urllib.error import HTTPError

import nbformat
import psutil
import pytest

from kf_widgets.launcher.notebooks import WIDGET_VIEW
from tests.browser.jupyter import Course, wait_until


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """Started by a user whose own Jupyter is set up in ways that would break ours."""
    base = tmp_path_factory.mktemp("server")
    kernelspec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    files = {
        "JUPYTER_DATA_DIR/kernels/python3/kernel.json": json.dumps(kernelspec),
        "JUPYTER_CONFIG_DIR/jupyter_server_config.json": json.dumps({"ServerApp": {"base_url": "/elsewhere/"}}),
        "JUPYTER_CONFIG_DIR/voila.json": json.dumps({"VoilaConfiguration": {"template": "no-such-template"}}),
        "voila.py": "raise SystemExit('a file in the current folder was run')",
    }
    for name, text in files.items():
        (base / name).parent.mkdir(parents=True, exist_ok=True)
        (base / name).write_text(text, "utf-8")
    with Course(base, "--lang", "pl") as running:
        yield running


def test_kernels_run_our_python_and_know_the_language_and_folder(course):
    code = """import json, os, pathlib, sys
ours = {name: value for name, value in os.environ.items() if name.startswith("KF_WIDGETS")}
pathlib.Path("where").write_text(json.dumps([sys.prefix, ours]))"""
    course.fetch(f"/voila/render/{course.write_notebook('where.ipynb', [code])}")
    prefix, environment = json.loads((course.folder / "where").read_bytes())
    assert prefix == sys.prefix
    assert environment["KF_WIDGETS_LANG"] == "pl"
    assert course.folder.samefile(environment["KF_WIDGETS_HOME"])


def test_it_listens_on_loopback_only(course):
    connections = psutil.Process(course.process.pid).net_connections()
    assert {each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere kernels use TCP.")
def test_a_kernel_needs_no_port_that_another_program_could_take(course):
    code = "import ipykernel; print('reached by', ipykernel.get_connection_info(unpack=True)['transport'])"
    assert "reached by ipc" in course.fetch(f"/voila/render/{course.write_notebook('ports.ipynb', [code])}")


def test_it_needs_the_token(course):
    with pytest.raises(HTTPError, match="403"):
        course.fetch("/api/contents", headers={})


@pytest.mark.parametrize("address", ["/voila/files/photo.png", "/voila/render/photo.png", "/files/photo.png"])
def test_the_users_files_need_the_token(course, address):
    (course.folder / "photo.png").write_text("private")
    assert course.fetch(address) == "private"
    assert "private" not in course.fetch(address, headers={})


@pytest.mark.parametrize("address", ["/", "/lab", "/voila/render/tutorials/pl/01-start.ipynb"])
def test_without_the_token_a_beginner_is_told_what_to_do_in_their_language(course, address):
    page = course.fetch(address, headers={})
    assert "Otwórz kurs pod jego własnym adresem" in page
    assert "jupyter server list" not in page


@pytest.mark.parametrize("route", ["kernel", "language", "place"])
def test_a_pages_own_requests_need_the_token_and_their_fields(course, route):
    with pytest.raises(HTTPError, match="403"):
        course.fetch(f"/kf/{route}", headers={}, data=b"{}")
    with pytest.raises(HTTPError, match="400"):
        course.fetch(f"/kf/{route}", data=b"[]")


@pytest.mark.parametrize(("name", "words"), [("absent", "Nie ma takiej strony"), ("cut", "Nie można otworzyć")])
def test_a_page_that_cannot_open_says_so_in_the_users_language(course, name, words):
    (course.folder / "cut.ipynb").write_text('{"cells": [')
    with pytest.raises(HTTPError) as refusal:
        course.fetch(f"/voila/render/{name}.ipynb")
    assert words in refusal.value.read().decode()


def test_a_notebook_named_as_a_picture_does_not_run(course):
    course.write_notebook("picture.ipynb", ["open('ran.txt', 'w').close()"])
    with pytest.raises(HTTPError, match="403"):
        course.fetch(f"/voila/render/picture.ipynb?token={course.token}", headers={"Sec-Fetch-Dest": "image"})
    assert not (course.folder / "ran.txt").exists()


def test_widgets_saved_by_another_jupyter_are_read_as_text(course):
    data = {"text/plain": "a board", WIDGET_VIEW: {"model_id": "gone"}}
    cell = nbformat.v4.new_code_cell("board", outputs=[nbformat.v4.new_output("display_data", data)])
    course.write_notebook("old.ipynb", [cell])
    served = json.loads(course.fetch("/api/contents/old.ipynb"))["content"]
    assert served["cells"][0]["outputs"][0]["data"] == {"text/plain": "a board"}


def test_a_port_held_by_another_program_is_passed_over_and_lab_opens_on_request(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with Course(tmp_path, "--port", str(port), "--lab") as course:
            assert course.port != port
            assert course.address.startswith(f"{course.origin}/lab/tree/")
            assert course.kernels() == set()


@pytest.mark.skipif(sys.platform == "win32", reason="One process can't press Ctrl+C for another on Windows.")
def test_ctrl_c_while_a_page_loads_stops_everything_quietly(tmp_path):
    with Course(tmp_path, "--lang", "pl") as course, socket.create_connection(("127.0.0.1", course.port)) as page:
        course.write_notebook("slow.ipynb", ["import time; open('started', 'w').close(); time.sleep(600)"])
        page.sendall(f"GET /voila/render/slow.ipynb?token={course.token} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
        wait_until((course.folder / "started").exists, "the cell to start")
        kernels = psutil.Process(course.process.pid).children()
        assert course.stop() == 0
    assert kernels
    assert not any(kernel.is_running() for kernel in kernels)
    assert course.output.endswith("naciśnij tutaj Ctrl+C.\nKurs został zamknięty. Do zobaczenia!\n")
