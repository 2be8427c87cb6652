"""The kinds of signature. To add one, write a module here with a `KIND`."""

from landalike.core.errors import check_choice
from landalike.core.registry import collect
from landalike.core.signatures.kind import Kind

KINDS: dict[str, Kind] = collect(__name__, "KIND", first="patch")


def kind_named(name: str) -> Kind:
    return KINDS[check_choice("signature", name, KINDS)]
