import shutil
import ssl
import threading
import time
from contextlib import suppress
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import trustme

import houserules
from houserules.api import fetch as fetching
from tests.cli.sandbox import small_map, snapshot


class Server(ThreadingHTTPServer):
    """Answers each request with the next of `replies`: a status, a body and a stated length.

    A fourth part is sent as `Retry-After`.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/map.zip"
        self.replies = []
        self.closing = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body, length, *retry_after = self.server.replies.pop(0)
        if status is None:
            self.server.closing.wait()
            return
        self.send_response(status)
        self.send_header("Location", self.server.url)
        for value in retry_after:
            self.send_header("Retry-After", value)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(home, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(fetching, "_FIRST_PAUSE", 0)
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def archive(home):
    small_map("packed/world_war_ii_revised-master/map", {"ww2v2.xml": "World War II Revised"})
    return Path(shutil.make_archive("archive", "zip", "packed")).read_bytes()


def test_a_fetched_map_is_used_by_the_next_build(run, server, archive):
    server.replies = [(302, b"", 0), (200, archive, None)]
    cached = run("fetch", "Revised", "--from", server.url).path
    assert cached.read_bytes() == archive
    assert str(cached) in run("build", "revised+sf", "--xml-only").err


def test_it_tries_again_and_reports_its_progress(server, archive):
    size = len(archive)
    server.replies = [(503, b"", 0), (200, archive[:100], size), (200, archive, size)]
    seen = []
    cached = houserules.fetch("revised", url=server.url, progress=lambda *at: seen.append(at))
    assert cached.read_bytes() == archive
    assert seen[-1] == (size, size)


@pytest.mark.parametrize("had_it", [False, True])
@pytest.mark.parametrize(
    ("replies", "words"),
    [
        (lambda _: [(404, b"", 0)], "(1 attempt): the server answered 404"),
        (lambda _: [(500, b"", 0)] * 2, "(2 attempts): the server answered 500"),
        (lambda good: [(200, good[:100], len(good))] * 2, "closed after 100 of"),
        (lambda _: [(None, b"", 0)] * 2, "timed out"),
        (lambda good: [(200, good[:-100], None)], "is not a readable zip"),
        (lambda good: [(200, good.replace(b"ww2v2", b"other"), None)], "games/ww2v2.xml"),
        (lambda good: [(200, good[:-2000] + bytes(50) + good[-1950:], None)], "cannot be unzipped"),
        (lambda _: [(200, b"x", 2**40)], "larger than the limit"),
        (lambda _: [(200, bytes(2**20 + 1), None)], "larger than the limit"),
    ],
)
def test_a_broken_download_changes_nothing(
    run, home, server, archive, monkeypatch, had_it, replies, words
):
    monkeypatch.setattr(fetching, "_LARGEST", 2**20)
    if had_it:
        server.replies = [(200, archive, None)]
        houserules.fetch("revised", url=server.url)
    before, server.replies = snapshot(home), replies(archive)
    patience = 0.1 if words == "timed out" else 30
    assert (
        words
        in run(
            "fetch", "revised", "--from", server.url, "--retries", 1, "--timeout", patience
        ).refusal
    )
    assert snapshot(home) == before
    assert not list(home.rglob("*.partial-*"))


def test_only_official_maps_and_web_addresses_are_taken(run, server):
    assert "Did you mean 'global'?" in run("fetch", "globl", "--from", server.url).refusal
    assert "not an http" in run("fetch", "global", "--from", Path.cwd().as_uri()).refusal


@pytest.mark.parametrize("as_date", [False, True])
def test_it_waits_as_long_as_the_server_asks(server, archive, monkeypatch, as_date):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    asked = formatdate(time.time() + 60, usegmt=True) if as_date else "60"
    server.replies = [(429, b"", 0, asked), (503, b"", 0, "soon"), (200, archive, None)]
    houserules.fetch("revised", url=server.url)
    assert pauses == [pytest.approx(50, abs=10), 0]


def test_a_long_wait_is_left_to_the_user(run, server):
    server.replies = [(429, b"", 0, "3600")]
    refusal = run("fetch", "revised", "--from", server.url).refusal
    assert "(1 attempt)" in refusal
    assert "Try again in 60 minutes" in refusal


def test_a_certificate_that_is_not_trusted_is_named_and_not_retried(run, home, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    with Server() as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.handle_request, daemon=True).start()
        refusal = run("fetch", "revised", "--from", server.url.replace("http", "https")).refusal
    assert "(1 attempt): the server's certificate is not trusted" in refusal
    assert "SSL_CERT_FILE" in refusal
    assert "later" not in refusal
