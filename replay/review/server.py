"""The web side of the review page. It holds private mail, so it answers only its own page."""

import os
import secrets
import sys
from collections.abc import Callable
from functools import wraps
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
from flask import Flask, Response, abort, jsonify, render_template, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from notation.errors import InputError
from replay.api.reports import DEBUG_VARIABLE
from replay.edition.founding import name_person
from replay.review import rule_sheets, views
from replay.review.desk import Desk, Order

T = TypeVar("T")

HOST = "127.0.0.1"
TOKEN_HEADER = "X-Replay-Token"
_LARGEST_REQUEST = 2_000_000
_ASSETS = {
    "review.js": "replay.review",
    "queue.js": "replay.review",
    "stage.js": "replay.review",
    "source.js": "replay.review",
    "review.css": "replay.review",
    "viewer.js": "replay.site",
    "viewer.css": "replay.site",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "style-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class _Text(msgspec.Struct):
    id: str = ""
    name: str = ""
    text: str = ""


def _sent(kind: type[T]) -> T:
    if not request.is_json:
        abort(415, "send JSON")
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except msgspec.MsgspecError as error:
        raise InputError(f"the request cannot be read: {error}") from None


def make_app(desk: Desk, token: str) -> Flask:
    """No address names a file. Cookies are not used, as every port of a host would get them."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True

    @app.before_request
    def guard() -> None:
        port = request.environ["SERVER_PORT"]
        hosts = [f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")]
        host = request.headers.get("Host", "")
        if host not in hosts or request.headers.get("Origin") not in (None, f"http://{host}"):
            abort(403, "this page answers only itself")
        given = request.headers.get(TOKEN_HEADER) or request.args.get("token", "")
        if not secrets.compare_digest(given.encode(errors="replace"), token.encode()):
            abort(403, "open the address that `replay review` printed last; each run has its own")

    @app.after_request
    def seal(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(Exception)
    def refuse(error: Exception) -> tuple[Response, int]:
        if isinstance(error, HTTPException) and request.method == "GET":
            return Response(error.description, mimetype="text/plain"), error.code or 500
        if isinstance(error, HTTPException):
            return jsonify(error=error.description), error.code or 500
        if isinstance(error, InputError):
            return jsonify(error=str(error)), 400
        if os.environ.get(DEBUG_VARIABLE):
            app.log_exception((type(error), error, error.__traceback__))  # type: ignore[arg-type]
        return jsonify(error=f"internal error, {type(error).__name__}: {error}"), 500

    @app.get("/")
    def page() -> str:
        with desk.held():
            return render_template("review.html", token=token, **views.frame(desk))

    @app.get("/static/<name>")
    def asset(name: str) -> Response:
        if name not in _ASSETS:
            abort(404)
        text = files(_ASSETS[name]).joinpath("static", name).read_text("utf-8")
        return Response(text, mimetype="text/css" if name.endswith(".css") else "text/javascript")

    @app.post("/api/search")
    def search() -> Response:
        return jsonify(found=desk.search(_sent(_Text).id))

    @app.post("/api/board")
    def board() -> Response:
        with desk.searcher.resting():
            with desk.held():
                report, errata = desk.preview(_sent(Order))
            return jsonify(views.board_of(report, errata))  # a decision need not wait for this

    _add_api(app, desk)
    return app


def _add_api(app: Flask, desk: Desk) -> None:
    edition = desk.edition

    def api(answer: Callable[[], dict[str, Any]]) -> None:
        @app.post(f"/api/{answer.__name__.replace('_', '-')}")
        @wraps(answer)
        def serve() -> Response:
            with desk.held():
                return jsonify(answer())

    @api
    def queue() -> dict[str, Any]:
        edition.refresh()
        return views.queue_of(desk)

    @api
    def item() -> dict[str, Any]:
        name = _sent(_Text).id
        if name in edition.everything:
            edition.refresh(only=name)
        return {"item": views.item_of(desk, name)}

    @api
    def decide() -> dict[str, Any]:
        order = _sent(Order)
        return views.changed(desk, desk.decide(order), order.id)

    @api
    def undo() -> dict[str, Any]:
        shown = _sent(_Text).id
        summary, name = desk.undo()
        return views.changed(desk, f"undone: {summary}", name or shown)

    @api
    def read_again() -> dict[str, Any]:
        shown = _sent(_Text).id
        edition.read()
        return views.changed(desk, "the sources are up to date", shown)

    @api
    def type_out() -> dict[str, Any]:
        sent = _sent(_Text)
        name = desk.type_out(sent.id, sent.text)
        return views.changed(desk, f"typed out as {name}", name)

    @api
    def person() -> dict[str, Any]:
        sent = _sent(_Text)
        name_person(edition.ledger, sent.name, sent.text)
        edition.refresh()
        return views.changed(desk, f"{sent.text} is {sent.name}", sent.id)

    @api
    def rules() -> dict[str, Any]:
        match = edition.find(_sent(_Text).id)
        return rule_sheets.opening_sheet(edition, desk.report(match))._asdict()

    @api
    def try_rules() -> dict[str, Any]:
        sent = _sent(_Text)
        report = rule_sheets.tried(edition, edition.find(sent.id), sent.text)
        return views.trial_of(report)

    @api
    def save_rules() -> dict[str, Any]:
        sent = _sent(_Text)
        file = rule_sheets.save(edition, edition.find(sent.id), sent.name, sent.text, desk.by)
        return views.changed(desk, f"saved {file}", sent.id)


def serve(desk: Desk, port: int, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C. `announce` is given the page's address once that can be opened."""
    token = secrets.token_urlsafe(24)
    try:
        server: Any = create_server(make_app(desk, token), host=HOST, port=port, threads=6)
    except OSError as error:
        raise InputError(f"port {port} cannot be used: {error.strerror}; try another") from None
    sys.setswitchinterval(0.001)  # so that a search makes way for a request at once
    try:
        announce(f"http://{HOST}:{server.effective_port}/?token={token}")
        server.run()
    finally:
        desk.searcher.abandon()
        server.close()
