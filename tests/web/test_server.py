"""The guards, and the command that starts the server. Every request goes to loopback."""

import json
import mimetypes
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import ifaddr
import pytest
from cli_support import game_in
from typer.testing import CliRunner

from fourplay.cli.app import app
from fourplay.midend.midend import Midend
from fourplay.web import server as servers
from scripts.browser import serving

DEAL = json.dumps({"command": "visit", "address": "hot/7"})


def fetch(address, path="/api", body=DEAL, **headers):
    headers = {"Content-Type": "application/json"} | {
        name.replace("_", "-"): it for name, it in headers.items()
    }
    with closing(HTTPConnection("127.0.0.1", urlsplit(address).port, timeout=60)) as connection:
        connection.request("POST" if body else "GET", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def test_only_its_own_page_can_drive_it():
    midend = Midend()
    with serving(midend) as server:
        for status, options in [
            (403, {"Host": "other.example"}),
            (403, {"Host": "127.0.0.1.other.example"}),
            (403, {"Origin": "http://other.example"}),
            (403, {"Origin": "http://127.0.0.1:1"}),
            (403, {"Origin": "null"}),
            (415, {"Content_Type": "text/plain"}),
            (413, {"Content_Length": str(servers.REQUEST_LIMIT + 1)}),
            (411, {"Transfer_Encoding": "chunked", "body": "0\r\n\r\n"}),
            (400, {"body": "[" * 100_000}),
            (404, {"path": "/../server.py", "body": None}),
        ]:
            assert fetch(server.address, **options)[0] == status, options
        assert midend._state.current is None
        assert fetch(server.address, Origin=server.address.rstrip("/"))[0] == 200
        assert game_in(midend).deal.number == 7
        assert "default-src 'self'" in fetch(server.address, "/", None)[2]["Content-Security-Policy"]


def test_a_phone_needs_the_secret(monkeypatch):
    listen, asked = servers._listen, []
    monkeypatch.setattr(
        servers, "_listen", lambda host, port: asked.append(host) or listen("127.0.0.1", port)
    )
    monkeypatch.setattr(servers, "_network_addresses", lambda: ["192.0.2.7"])
    with serving(Midend()), serving(Midend(), lan=True) as server:
        assert asked == ["127.0.0.1", "0.0.0.0"]
        invited = urlsplit(server.lan_addresses[0])
        for path, body in [("/", None), ("/?key=wrong", None), ("/?key=%C3%A9", None), ("/api", DEAL)]:
            assert fetch(server.address, path, body, Host=invited.netloc)[0] == 403
        status, _, headers = fetch(server.address, f"/?{invited.query}", None, Host=invited.netloc)
        assert (status, headers["Location"]) == (303, "/")
        cookie = headers["Set-Cookie"].partition(";")[0]
        assert fetch(server.address, Host=invited.netloc, Cookie=cookie)[0] == 200
        assert fetch(server.address, Cookie=cookie, Origin="http://other.example")[0] == 403


def test_the_phone_gets_a_qr_code(monkeypatch):
    listen = servers._listen
    monkeypatch.setattr(servers, "_listen", lambda host, port: listen("127.0.0.1", port))
    monkeypatch.setattr(servers, "_network_addresses", lambda: ["192.0.2.7"])
    monkeypatch.setattr(servers.Server, "run", lambda self: self._socket.close())
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    first, *code, last = (
        CliRunner().invoke(app, ["web", "--port", "0", "--no-open", "--lan"]).stdout.splitlines()
    )
    assert last == first.replace("127.0.0.1", "192.0.2.7") and "?key=" in last
    assert len(code) > 15


def test_the_default_routes_address_comes_first(monkeypatch):
    monkeypatch.setattr(servers, "NO_HOST", "127.0.0.1")
    assert servers._default_route_address() == "127.0.0.1"
    own = ["127.0.0.1", "172.17.0.1", "192.168.56.1", "10.0.0.7"]  # With Docker's and VirtualBox's.
    adapter = ifaddr.Adapter("all", "all", [ifaddr.IP(address, 24, "all") for address in own])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(servers, "_default_route_address", lambda: "10.0.0.7")
    assert servers._network_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("name", "media_type"),
    [("main.js", "text/javascript"), ("page.css", "text/css"), ("chili.svg", "image/svg+xml")],
)
def test_a_wrong_registry_does_not_change_the_type_of_a_file(name, media_type):
    mimetypes.add_type("text/plain", name[name.index(".") :])
    with serving(Midend()) as server:
        assert fetch(server.address, f"/{name}", None)[2].get_content_type() == media_type


def test_a_busy_port_is_told():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(app, ["web", "--no-open", "--port", str(taken.getsockname()[1])])
    assert result.exit_code == 2
    assert "in use" in result.stderr and "--port 0" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_the_address_comes_first_and_ctrl_c_stops_it_quietly():
    command = [sys.executable, "-m", "fourplay", "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert fetch(process.stdout.readline().strip())[0] == 200
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, game_in(Midend()).deal.number) == (0, 7)
