"""The server holds private mail, so it answers nobody but its own page."""

from contextlib import closing
from pathlib import Path

import pytest
import waitress

from replay.edition.edition import Edition
from replay.review import server
from replay.review.desk import Desk

TOKEN = {server.TOKEN_HEADER: "secret"}
READ = {"id": "gomoku-1", "wishes": {"read": True}}


@pytest.fixture
def desk(found):
    found("two-slips.txt")
    with closing(Edition(Path("e"))) as edition:
        edition.read()
        yield Desk(edition)


@pytest.fixture
def client(desk):
    return server.make_app(desk, "secret").test_client()


def test_every_address_needs_the_token_and_its_own_host_and_origin(client):
    refused = [
        {},
        {server.TOKEN_HEADER: "sécret"},
        TOKEN | {"Host": "example.org"},
        TOKEN | {"Host": "localhost.example.org"},
        TOKEN | {"Origin": "http://example.org"},
        TOKEN | {"Origin": "http://localhost:1"},
        TOKEN | {"Origin": "null"},
    ]
    for rule in client.application.url_map.iter_rules():
        path = rule.rule.replace("<name>", "review.js")
        method = "POST" if "POST" in rule.methods else "GET"
        for headers in refused:
            assert client.open(path, method=method, json=READ, headers=headers).status_code == 403
    assert not Path("e/decisions").exists()
    own = client.post("/api/decide", json=READ, headers=TOKEN | {"Origin": "http://localhost"})
    assert own.status_code == 200 and own.headers["Cache-Control"] == "no-store"
    assert Path("e/decisions/gomoku-1.yaml").exists()


def test_nothing_outside_the_edition_is_read_or_written(client, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text("private")
    for path in ("/edition.yaml", "/static/server.py", "/static/..%2Fserver.py"):
        assert client.get(path, headers=TOKEN).status_code == 404
    for name in ("../../outside", str(outside), "aside-/../../../outside"):
        for api in ("item", "decide", "rules", "type-out", "board"):
            answer = client.post(f"/api/{api}", json=READ | {"id": name}, headers=TOKEN)
            assert answer.status_code == 400 and "private" not in answer.text
    rules = "name: Five\nboard: square\nsize: 9\ngoal: row\nlength: 5\n"
    sheet = {"id": "gomoku-1", "name": "../outside.yaml", "text": rules}
    assert "rules/five.yaml" in client.post("/api/save-rules", json=sheet, headers=TOKEN).text
    assert outside.read_text() == "private"


@pytest.mark.parametrize("body", ["", "[]", '{"id": 3}', '{"id": "gomoku-1", "errata": [{}]}'])
def test_a_bad_request_is_refused_in_words(client, body):
    answer = client.post("/api/decide", data=body, content_type="application/json", headers=TOKEN)
    assert answer.status_code == 400 and answer.json["error"]


def test_it_listens_on_this_computer_alone_and_a_busy_port_is_told(desk, monkeypatch, run):
    made = []

    def create_server(*arguments, **options):
        made.append(waitress.create_server(*arguments, **options))
        return made[-1]

    def announce(address):
        host, port = made[0].socket.getsockname()
        assert host == "127.0.0.1" and address.startswith(f"http://{host}:{port}/?token=")
        second = run("review", "e", "--no-browser", "--port", port)
        assert second.exit_code == 2 and f"port {port} cannot be used" in second.stderr
        raise InterruptedError

    monkeypatch.setattr(server, "create_server", create_server)
    monkeypatch.setattr("sys.setswitchinterval", lambda seconds: None)
    with pytest.raises(InterruptedError):
        server.serve(desk, 0, announce)


def test_in_a_browser_another_page_can_decide_nothing_even_with_the_token(found, start, page):
    found("two-slips.txt")
    address = start().address
    assert page.goto(address.partition("?")[0]).status == 403
    assert "open the address that `replay review` printed" in page.inner_text("body")
    assert page.goto(address).status == 200
    target = address.replace("/?", "/api/undo?")
    page.goto("about:blank")
    page.set_content(f'<form method="post" action="{target}"><button>Send</button></form>')
    with page.expect_response(target) as answer:
        page.click("button")
    assert answer.value.status == 403
