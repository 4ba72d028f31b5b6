"""A Python backend's other HTTP calls. The service is on this machine, so `record_local` is set."""

import gzip
import json
import os
import shutil
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from support.agents import AGENT, by_id, lasting, recordings, scripted, write_trials

KEY, TOKEN, COOKIE = "wk_9fJ2kLm0QzX7", "tok_4Hd8Ls02Mq7Zp1", "s3ss10nV4lu3Xy"
PRICES = {"input_price": 1000, "output_price": 0}


class Service(BaseHTTPRequestHandler):
    def do_GET(self):
        self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.seen.append(self.path)
        status, headers, body = self.answer(self.path.partition("?")[0])
        self.send_response(status)
        for name, value in {"content-length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_CONNECT = do_GET

    def answer(self, path):
        if path == "/login":
            body = json.dumps({"access_token": TOKEN, "you_sent": self.path}).encode()
            headers = {"content-encoding": "gzip", "set-cookie": f"sid={COOKIE}; Path=/"}
            return 200, headers, gzip.compress(body)
        if path.startswith("/private"):
            return 200 if self.headers["authorization"] == f"Bearer {TOKEN}" else 401, {}, b"mine"
        if path == "/moved":
            return 302, {"location": f"http://{self.headers['host']}/packed"}, b""
        if path == "/packed" and "gzip" not in self.headers["accept-encoding"]:
            return 200, {}, "café".encode()
        fixed = {
            "/packed": (200, {"content-encoding": "gzip"}, gzip.compress("café".encode())),
            "/picture": (200, {}, b"\x89PNG\xff"),
            "/absent": (404, {}, b"no"),
        }
        return fixed.get(path, (200, {}, str(self.server.seen.count(self.path)).encode()))

    def log_message(self, *arguments):
        pass


@pytest.fixture
def start(monkeypatch):
    """Starts the service on a new port, and gives the paths that it is asked for."""
    servers = []

    def start(tls=None):
        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Service))
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.seen = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("SERVICE", f"http{'s' * bool(tls)}://127.0.0.1:{server.server_port}")
        return server.seen

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


LIBRARIES = """
import asyncio, os, urllib.error, urllib.request
from concurrent.futures import ThreadPoolExecutor
import aiohttp, httpx, httpx2, requests

def with_urllib(url):
    try:
        return urllib.request.urlopen(url).read()
    except urllib.error.HTTPError as error:
        return error.read()

async def with_async(library, url):
    async with library.AsyncClient(follow_redirects=True) as client:
        return (await client.get(url)).content

async def with_aiohttp(url):
    async with aiohttp.ClientSession() as session, session.get(url) as response:
        return await response.read()

GET = {
    "urllib": with_urllib,
    "requests": lambda url: requests.get(url).content,
    "httpx": lambda url: httpx.get(url, follow_redirects=True).content,
    "httpx2": lambda url: httpx2.get(url, follow_redirects=True).content,
    "httpx-async": lambda url: asyncio.run(with_async(httpx, url)),
    "httpx2-async": lambda url: asyncio.run(with_async(httpx2, url)),
    "aiohttp": lambda url: asyncio.run(with_aiohttp(url)),
}
AT_START = requests.get(os.environ["SERVICE"] + "/words").text

class Planner:
    def act(self, request):
        base = os.environ["SERVICE"]
        if request == "threads":
            jobs = [(name, f"{base}/{name}/{n}") for n in range(3) for name in GET]
            return str(set(ThreadPoolExecutor(8).map(lambda job: GET[job[0]](job[1]), jobs)))
        if request == "upload":
            return requests.post(base + "/upload", files={"file": b"\\xff"}).text + AT_START
        paths = [f"/{request}", f"/{request}", "/picture", "/absent", "/moved"]
        return str([GET[request](base + path) for path in paths])
"""


def test_every_library_is_recorded_and_replayed(shop, start):
    names = ["urllib", "requests", "httpx", "httpx2", "httpx-async", "httpx2-async", "aiohttp"]
    write_trials(shop, **dict.fromkeys([*names, "upload"], "true"))
    shop.python(LIBRARIES, record_local=True)
    start()
    recorded = shop.run(record="missing")
    seen = start()
    results = shop.run()
    assert (seen, lasting(results)) == ([], lasting(recorded))
    expected = str([b"1", b"2", b"\x89PNG\xff", b"no", "café".encode()])
    assert {name: case.attempt.last_words for name, case in by_id(results).items()} == {
        **dict.fromkeys(names, expected),
        "upload": "11",
    }


@pytest.mark.skipif(not shutil.which("openssl"), reason="it needs a certificate")
def test_https_is_recorded_from_many_threads(shop, start, monkeypatch):
    command = (
        "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
    )
    subprocess.run([*command.split(), "-addext", "subjectAltName=IP:127.0.0.1"], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")
    for name in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"):
        monkeypatch.setenv(name, str(shop.folder / "cert.pem"))
    write_trials(shop, threads="true")
    shop.python(LIBRARIES, record_local=True)
    seen = start(tls)
    shop.run(record="missing")
    assert (shop.run().cases[0].attempt.last_words, len(seen)) == ("{b'1'}", 1 + 7 * 3)


LOGS_IN = (
    AGENT
    + """
import requests
def login():
    key = os.environ.get("WEATHER_API_KEY")
    return requests.post(
        os.environ["SERVICE"] + "/login",
        params={"appid": key},
        headers={"X-Api-Key": key},
        json={"user": "ann", "password": key and "sunshine"},
    ).text
def fetch(token):
    headers = {"Authorization": f"Bearer {token}"}
    return requests.get(os.environ["SERVICE"] + "/private", headers=headers).status_code
TOOLS = {"login": login, "fetch": fetch}
"""
)


def test_credentials_stay_out_of_cassettes_and_results(shop, server, start, monkeypatch):
    def fetch(shown):
        return [("fetch", {"token": json.loads(shown)["access_token"]})]

    server.answer = scripted(job=[[("login", {})], fetch, lambda status: status])
    write_trials(shop, job='echo "$WEATHER_API_KEY" >/dev/null; test $HARNESS_LAST_WORDS = 200')
    shop.python(LOGS_IN, calls=server.spec(), record_local=True)
    monkeypatch.setenv("WEATHER_API_KEY", KEY)
    start()
    recorded = shop.run(record="missing")
    assert recorded.cases[0].scores == {"success": 1}
    stored = recordings(shop) + json.dumps(recorded.to_json())
    assert [each for each in (KEY, TOKEN, COOKIE, "sunshine") if each in stored] == []

    monkeypatch.delenv("WEATHER_API_KEY")
    assert lasting(shop.run()) == lasting(recorded)

    shop.edit('"/private"', '"/private/other"')
    assert "with --record all" in shop.run(record="missing").cases[0].missing["success"]


def test_an_address_that_is_a_credential_is_not_stored(shop, start, monkeypatch):
    source = """
        import os, httpx
        class Planner:
            def act(self):
                httpx.post(os.environ["CHAT_WEBHOOK_URL"], json={"text": "Done."})
                for code in ("NO", "Fn9Key8Zx7Cv6Bn5Mq4We3Rt2Yu=="):
                    httpx.get(os.environ["SERVICE"] + "/run", params={"code": code})
    """
    write_trials(shop, job="true")
    shop.python(source, record_local=True)
    start()
    monkeypatch.setenv("CHAT_WEBHOOK_URL", f"{os.environ['SERVICE']}/hooks/Zq8Xw7Ce6Vr5")
    shop.run(record="missing")
    stored = recordings(shop)
    assert [each for each in ("Zq8Xw7", "Fn9Key8", "code=NO") if each in stored] == ["code=NO"]

    monkeypatch.setenv("CHAT_WEBHOOK_URL", f"{os.environ['SERVICE']}/a-stand-in-for-ci")
    assert shop.run().cases[0].scores == {"success": 1}


def test_a_replay_stops_what_was_not_recorded_although_the_agent_carries_on(shop, start):
    write_trials(shop, changed="true", raw="true", own="true")
    source = """
        import contextlib, os, socket, httpx
        class Planner:
            def act(self, request):
                base = httpx.URL(os.environ["SERVICE"])
                with contextlib.suppress(OSError):
                    if request == "raw":
                        socket.create_connection((base.host, base.port)).close()
                    elif request == "changed":
                        httpx.post(base.join("/order"), json={"count": 1})
                own = httpx.MockTransport(lambda request: httpx.Response(200, text="first"))
                return httpx.Client(transport=own).get(base).text
    """
    shop.python(source, record_local=True)
    start()
    assert shop.run(record="missing").complete
    shop.edit('"count": 1', '"count": 22')
    shop.edit("first", "second")
    seen = start()
    cases = by_id(shop.run())
    assert seen == []
    assert (
        "/order, count has changed. Recorded: '1'. Now: '22'" in cases["changed"].missing["success"]
    )
    assert "a replay can't connect to 127.0.0.1" in cases["raw"].missing["success"]
    assert cases["own"].attempt.last_words == "second"


def test_this_machine_is_left_alone_by_default(shop, start):
    shop.python("""
        import os, httpx
        class Planner:
            def plan(self):
                return [httpx.get(os.environ["SERVICE"] + "/count").text]
    """)
    start()
    plans = [shop.run(record=record).cases[0].plan for record in ("missing", "none")]
    assert (plans, recordings(shop)) == ([["1"], ["2"]], "")


def test_a_model_at_an_address_of_its_own_is_read_like_any_other(shop, server, monkeypatch):
    def save(shown):
        return [("write", {"path": f"{shown}/out.txt", "text": "hello"})]

    server.answer = scripted(job=[[("where", {})], save, "Done."])
    trial = {"trial": {"check": "grep hello out.txt"}, "expect": {"calls": {"must": "write"}}}
    write_trials(shop, job=trial)
    shop.python(AGENT.replace("OPENAI_BASE_URL", "ELSEWHERE"), record_local=True, **PRICES)
    monkeypatch.setenv("ELSEWHERE", server.base_url())
    assert "--max-calls 2 is used up" in str(
        shop.run(record="missing", max_calls=2).cases[0].missing
    )
    shop.run(record="missing")
    asked = len(server.requests)
    (case,) = shop.run().cases
    assert (case.scores, len(server.requests)) == ({"success": 1, "calls": 1}, asked)
    assert (case.attempt.model_calls, case.attempt.input_tokens, case.attempt.cost) == (3, 60, 0.06)


THROUGH_A_PROXY = """
import asyncio, os, urllib.request
import aiohttp, httpx, requests

PROXY = os.environ["SERVICE"]
PROXIES = {"http": PROXY, "https": PROXY}

async def with_aiohttp(url):
    async with aiohttp.ClientSession() as session, session.get(url, proxy=PROXY) as response:
        return await response.text()

def with_urllib(url):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler(PROXIES))
    return opener.open(url).read().decode()

GET = {
    "urllib": with_urllib,
    "requests": lambda url: requests.get(url, proxies=PROXIES).text,
    "httpx": lambda url: httpx.get(url, proxy=PROXY).text,
    "aiohttp": lambda url: asyncio.run(with_aiohttp(url)),
}

class Planner:
    def act(self, request):
        return GET[request](f"http://service.invalid/{request}")
"""


def test_another_machine_is_recorded_by_default_although_the_proxy_is_local(shop, start):
    """Our own server is the proxy, and answers in that machine's place."""
    names = ["urllib", "requests", "httpx", "aiohttp"]
    write_trials(shop, **dict.fromkeys(names, "test $HARNESS_LAST_WORDS = 1"))
    shop.python(THROUGH_A_PROXY)
    start()
    shop.run(record="missing")
    seen = start()
    assert [case.scores for case in shop.run().cases] == [{"success": 1}] * 4

    shop.edit("http://service", "https://service")
    causes = [case.missing["success"] for case in shop.run().cases]
    assert all("GET https://service.invalid/" in cause for cause in causes), causes
    assert seen == []
