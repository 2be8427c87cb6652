"""A query as Python and as SQL, for the user to run."""

from typing import Any

from psycopg import sql
from shapely.geometry.base import BaseGeometry

from landalike.web.models import Code
from landalike.web.queries import Call

_SQL_SIGNATURES = ("patch", "cooccurrence", "composition")
_SQL_MEASURES = ("mi", "cosine")


def code_for(call: Call) -> Code:
    obstacle = _obstacle_to_sql(call)
    return Code(python=_python(call), sql=None if obstacle else _sql(call), no_sql=obstacle)


def _python(call: Call) -> str:
    named = {"k": call.k, **call.options}
    arguments = [_python_value(call.example), *(f"{name}={_python_value(v)}" for name, v in named.items())]
    has_shapes = any(isinstance(value, BaseGeometry) for value in (call.example, *named.values()))
    lines = [
        "import landalike",
        *["import shapely"] * has_shapes,
        "",
        "with landalike.connect() as db:",
        f"    layer = db.layer({call.layer.name!r})",
        "    matches = layer.search(",
        *(f"        {argument}," for argument in arguments),
        "    )",
        "    print(matches)",
    ]
    return "\n".join(lines) + "\n"


def _python_value(value: Any) -> str:
    return f"shapely.from_wkt({value.wkt!r})" if isinstance(value, BaseGeometry) else repr(value)


def _sql(call: Call) -> str:
    named = {"k": call.k, **call.options}
    if isinstance(named.get("size"), tuple):
        named["size"], named["height"] = named["size"]
    arguments = [_sql_value(call.layer.name), _sql_value(call.example)]
    arguments += [f"{name} => {_sql_value(value)}" for name, value in named.items()]
    listed = ",\n    ".join(arguments)
    return f"SELECT rank, similarity, scene_id, geom\nFROM landalike.search(\n    {listed}\n);\n"


def _sql_value(value: Any) -> str:
    if isinstance(value, BaseGeometry):
        return f"ST_GeomFromText('{value.wkt}', 4326)"
    if isinstance(value, tuple):
        return "ST_Point({!r}, {!r}, 4326)".format(*value)
    return sql.quote(value).strip()


def _obstacle_to_sql(call: Call) -> str | None:
    if call.options.keys() & {"liked", "disliked"}:
        return "SQL cannot refine a search by likes and dislikes; use the Python."
    if (measure := call.options.get("measure", "mi")) not in _SQL_MEASURES:
        return f"SQL measures by {' or '.join(_SQL_MEASURES)}, not by {measure}; use the Python."
    if not call.is_stored:
        return (
            f"SQL searches stored scenes only, and this layer has none for {call.spec}; "
            "build them with `landalike scenes`, or use the Python."
        )
    if call.spec.signature not in _SQL_SIGNATURES and isinstance(call.example, BaseGeometry):
        return (
            f"SQL cannot count an area's {call.spec.signature} signature; click a point, or use the Python."
        )
    return None
