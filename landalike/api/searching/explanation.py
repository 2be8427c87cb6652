"""What a signature holds, and why two are not more alike."""

import json
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from typing import TYPE_CHECKING, Any

from landalike.api.results.rows import REPORT_FORMATS, write_report
from landalike.core.comparison import similarity
from landalike.core.differences import bin_names, differences
from landalike.core.errors import InputError
from landalike.core.files import PathLike, check_ending, whole_file
from landalike.core.legend import Legend
from landalike.core.measures import measure_named
from landalike.core.signature import Signature
from landalike.core.signatures import kind_named
from landalike.core.text import text_table
from landalike.search.examples import Example

if TYPE_CHECKING:
    from landalike.plots.picture import Picture

_MOST_CLASSES_TOLD = 3
_MOST_PARTS_TOLD = 8
_MOST_BINS_TOLD = 20


class Report(ABC):
    """Rows for the bins of signatures, which have no place on a map."""

    @abstractmethod
    def records(self) -> list[dict[str, Any]]: ...

    @abstractmethod
    def plot(self) -> "Picture": ...

    def to_json(self) -> str:
        return json.dumps(self.records(), indent=1, ensure_ascii=False)

    def to_pandas(self) -> Any:
        import pandas

        return pandas.DataFrame(self.records())

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """By the file's ending: .csv, .json, or a picture as .png, .pdf or .svg."""
        ending = check_ending(path, REPORT_FORMATS)
        with whole_file(path, overwrite) as file:
            write_report(self, file, ending)


class Description(Report):
    """One signature's bins, largest first."""

    def __init__(self, signature: Signature) -> None:
        self.signature = signature

    def records(self) -> list[dict[str, Any]]:
        signature, total = self.signature, float(self.signature.values.sum())
        names = bin_names(signature, signature.legend or Legend())
        return [
            {"bin": key, "label": names[key][1], "count": count, "share": count / total}
            for key, count in Counter(signature.counts).most_common()
        ]

    def plot(self) -> "Picture":
        return self.signature.plot()

    def __repr__(self) -> str:
        records = self.records()
        rows = [[f"{each['share']:.1%}", each["label"]] for each in records[:_MOST_BINS_TOLD]]
        if rest := [each["share"] for each in records[_MOST_BINS_TOLD:]]:
            rows.append([f"{sum(rest):.1%}", f"{len(rest)} more"])
        return text_table(["share", _unit(self.signature)], rows, [True, False])


class Explanation(Report):
    """`parts` split the divergence, 1 - `similarity`, by bin; `by_class` adds their shares up by class.

    Only `mi` and `cosine` are sums over bins, so `mi` stands in for other measures and for soft comparison.
    """

    def __init__(
        self, first: Example, second: Example, measure: str, names: tuple[str, str] = ("first", "second")
    ) -> None:
        self.examples, self.names = (first, second), names
        self.measure = "cosine" if measure_named(measure).name == "cosine" else "mi"
        self.unit = _unit(first.signature)
        ours, theirs = first.signature, second.signature
        if not theirs.values.any():
            raise InputError(f"The {names[1]} has no two cells side by side, so there is nothing to compare.")
        classes = {c.code: c for each in (ours, theirs) for c in (each.legend or Legend()).classes}
        self.legend = Legend(classes=tuple(classes.values()))
        self.similarity = similarity(ours, theirs, self.measure)
        self.divergence = 1 - self.similarity
        self.parts = differences(ours, theirs, self.measure, self.legend)

    @property
    def by_class(self) -> dict[int, float]:
        """Shares of the divergence by class code, largest first. A pair's is split between its two."""
        shares: dict[int, float] = defaultdict(float)
        for part in self.parts:
            for code in part.codes:
                shares[code] += part.share / len(part.codes)
        return dict(sorted(shares.items(), key=lambda pair: -pair[1]))

    def summary(self) -> str:
        """In a few sentences."""
        if not self.divergence:
            return f"The {self.names[0]} and the {self.names[1]} have the same signature."
        main = [(code, share) for code, share in self.by_class.items() if share >= 0.005][:_MOST_CLASSES_TOLD]
        classes = [f"{self.legend[code].name} ({share:.0%})" for code, share in main]
        listed = " and ".join(filter(None, ["; ".join(classes[:-1]), *classes[-1:]]))
        top = self.parts[0]
        amount = "more" if top.second > top.first else "less"
        return (
            f"They are {self.similarity:.1%} alike by {self.measure}. The difference lies mainly in "
            f"{listed}. Above all, the {self.names[1]} has {amount} {top.label}: "
            f"{top.second:.1%} of its {self.unit}, against {top.first:.1%} in the {self.names[0]}."
        )

    def records(self) -> list[dict[str, Any]]:
        first, second = self.names
        return [
            {"bin": p.key, "label": p.label, first: p.first, second: p.second}
            | {"divergence": p.divergence, "share": p.share}
            for p in self.parts
        ]

    def to_json(self) -> str:
        whole = {"measure": self.measure, "similarity": self.similarity, "summary": self.summary()}
        return json.dumps(
            whole | {"by_class": self.by_class, "parts": self.records()}, indent=1, ensure_ascii=False
        )

    def plot(self) -> "Picture":
        """The two scenes, and the bins in which they differ most."""
        from landalike.plots.differences import draw_differences

        title = f"{self.similarity:.1%} alike by {self.examples[0].signature.kind} and {self.measure}"
        return draw_differences(self.examples, self.names, self.parts, self.legend, self.unit, title)

    def __repr__(self) -> str:
        told = [part for part in self.parts[:_MOST_PARTS_TOLD] if part.share]
        rows = [[f"{p.share:.1%}", p.label, f"{p.first:.1%}", f"{p.second:.1%}"] for p in told]
        if rest := [part.share for part in self.parts[len(told) :] if part.share]:
            rows.append([f"{sum(rest):.1%}", f"{len(rest)} more", "", ""])
        table = text_table(["of the difference", self.unit, *self.names], rows, [True, False, True, True])
        return f"{self.summary()}\n\n{table}" if self.divergence else self.summary()


def _unit(signature: Signature) -> str:
    return "pairs" if kind_named(signature.kind).second == "class" else "cells"
