"""The application: routes, files, and errors as sentences."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from xstatic.pkg import leaflet

from landalike.api.database import Database
from landalike.core.errors import DatabaseError, Error, NotFoundError
from landalike.core.progress import log
from landalike.web import limits
from landalike.web.guard import Access, Guard, refusal
from landalike.web.models import Refusal
from landalike.web.routes import router
from landalike.web.service import Service, TooSlowError

_STATIC = Path(__file__).parent / "static"
_DESCRIPTION = (
    "Find the places that look like an example. Shapes are GeoJSON in longitude and latitude; "
    "cells are [column, row] from the layer's top-left corner. Nothing here writes to the database."
)


def create_app(db: Database, access: Access, seconds: float = limits.QUERY_SECONDS) -> Guard:
    app = FastAPI(title="landalike API", version="1", description=_DESCRIPTION, docs_url=None, redoc_url=None)
    app.state.service = Service(db, seconds)
    refusals: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal, "description": "Refused"}}
    app.include_router(router, prefix="/api", responses=refusals)
    app.add_api_route("/", lambda: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    app.add_api_route("/docs", lambda: FileResponse(_STATIC / "docs.html"), include_in_schema=False)
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.mount("/leaflet", StaticFiles(directory=leaflet.BASE_DIR))

    @app.exception_handler(Error)
    async def refused(request: Request, error: Error) -> Response:
        if isinstance(error, DatabaseError):  # its message names the host and the account
            log.warning(str(error))
            return refusal(503, "The database did not answer; try again, or see the server's log.")
        status = 404 if isinstance(error, NotFoundError) else 504 if isinstance(error, TooSlowError) else 422
        return refusal(status, str(error).replace(str(db._store), "this database"))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"][1:] if isinstance(part, str)) or "The request"
        return refusal(422, f"{field}: {first['msg'].rstrip('.')}.")

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        return refusal(error.status_code, f"{error.detail}; /docs lists what this server answers.")

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> Response:
        return refusal(500, "landalike met a fault of its own; the server's log has the details.")

    return Guard(app, access)
