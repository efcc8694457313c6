"""Only whoever holds the case's link gets in: not other users of the machine, and not other web pages."""

import hashlib
import hmac
from urllib.parse import urlencode, urlsplit

from flask import Flask, Response, redirect, request, session
from flask.typing import ResponseReturnValue
from flask_wtf import CSRFProtect
from werkzeug.exceptions import Forbidden, Unauthorized

from core.case import Case

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def protect(app: Flask, case: Case) -> None:
    token = case.secret("web").encode()
    app.config.update(
        SECRET_KEY=hmac.digest(token, b"session", "sha256"),
        # Cookies ignore ports, so two cases on one machine need two names.
        SESSION_COOKIE_NAME=f"whospread-{hashlib.sha256(token).hexdigest()[:8]}",
        SESSION_COOKIE_SAMESITE="Lax",
        # Refusing other names stops a page that points its own name at this machine.
        TRUSTED_HOSTS=[
            "127.0.0.1",
            "localhost",
            urlsplit(case.settings.web_url or "").hostname or "localhost",
        ],
        WTF_CSRF_CHECK_DEFAULT=False,
        WTF_CSRF_TIME_LIMIT=None,
    )
    csrf = CSRFProtect(app)

    def is_token(given: str | None) -> bool:
        return hmac.compare_digest((given or "").encode(), token)

    @app.before_request
    def admit() -> ResponseReturnValue | None:
        if request.routing_exception and request.routing_exception.code == 400:
            raise request.routing_exception
        if request.endpoint == "static" or (request.authorization and is_token(request.authorization.token)):
            return None
        if request.method == "GET" and is_token(request.args.get("token")):
            session["admitted"] = True
            rest = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "token"])
            return redirect(request.base_url + (f"?{rest}" if rest else ""))
        if not session.get("admitted"):
            raise Unauthorized("Open the link that `whospread status` prints: it signs you in.")
        # A page on another port of this machine counts as the same site, so it is sent the cookie.
        from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("same-site", "cross-site")
        if from_elsewhere and request.headers.get("Sec-Fetch-Dest") != "document":
            raise Forbidden("Other pages may link here, and nothing more.")
        csrf.protect()
        return None

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
