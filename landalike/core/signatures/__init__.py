"""The kinds of signature. To add one, write a module here with a `KIND`; over two layers, a `PAIRED`."""

from landalike.core.errors import InputError, check_choice
from landalike.core.registry import collect
from landalike.core.signatures.kind import Kind
from landalike.core.signatures.paired import Paired

KINDS: dict[str, Kind] = collect(__name__, "KIND", first="patch")
PAIRED: dict[str, Paired] = collect(__name__, "PAIRED", first="transition")


def kind_named(name: str) -> Kind:
    base, _, partner = str(name).partition(":")
    if base not in PAIRED:
        return KINDS[check_choice("signature", name, [*KINDS, *(f"{each}:LAYER" for each in PAIRED)])]
    if not partner:
        raise InputError(f"The signature {base} takes a second layer; name it as in {base}:LAYER.")
    return PAIRED[base].kind(name)
