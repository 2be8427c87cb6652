"""Who may ask, checked before any route sees the request."""

import ipaddress
import re
import secrets
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from landalike.web.limits import MAX_BODY_BYTES

STREETS = "https://tile.openstreetmap.org"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        f"img-src 'self' data: {STREETS}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "strict-origin",  # the street tiles' terms ask for a referrer
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Access:
    token: str | None = None
    names: frozenset[str] = frozenset()  # host names besides localhost
    any_address: bool = False  # whether the Host header may hold an address other than loopback

    def knows(self, host_header: str) -> bool:
        """Another site can point its own name at this machine, so a name must be one that we were told."""
        found = re.fullmatch(r"(?:\[(.+)\]|([^:]+))(?::\d+)?", host_header.lower())
        host = (found[1] or found[2]) if found else ""
        return is_loopback(host) or host in self.names or (self.any_address and _address(host) is not None)

    def accepts(self, token: str | None) -> bool:
        return self.token is None or secrets.compare_digest((token or "").encode(), self.token.encode())


def is_loopback(host: str) -> bool:
    address = _address(host)
    return host == "localhost" if address is None else address.is_loopback


def refusal(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope)
        answer = self._check_visitor(request) or _check_body(request) or self._app
        return await answer(scope, receive, send_with_headers)

    def _check_visitor(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        if not self._access.knows(host):
            return refusal(421, f"This server does not answer to {host!r}; name it with --allow-host.")
        if self._access.token is None:
            return None
        cookie = f"landalike-token-{request.scope['server'][1]}"  # browsers share cookies between ports
        if request.scope["path"] == "/" and self._access.accepts(request.query_params.get("token")):
            welcome = RedirectResponse("./", 303)  # which takes the token out of the address bar
            welcome.set_cookie(cookie, self._access.token, httponly=True, samesite="lax")
            return welcome
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        if self._access.accepts(bearer or request.cookies.get(cookie)):
            return None
        refused = refusal(
            401, "This server needs its token: open /?token=TOKEN, or send 'Authorization: Bearer TOKEN'."
        )
        refused.headers["WWW-Authenticate"] = "Bearer"
        return refused


def _check_body(request: Request) -> Response | None:
    """The server reads no more than the stated length, so the header is enough."""
    if "transfer-encoding" in request.headers:
        return refusal(411, "Send the request with a Content-Length header, not in chunks.")
    if (size := int(request.headers.get("content-length", 0))) > MAX_BODY_BYTES:
        return refusal(413, f"The request has {size:,} bytes; simplify it to at most {MAX_BODY_BYTES:,}.")
    # Another site's page cannot send this type without asking first, and we never agree.
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if request.method == "POST" and media_type != "application/json":
        return refusal(415, "Send the request as JSON, with 'Content-Type: application/json'.")
    return None


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
