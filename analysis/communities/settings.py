"""Which view of communities is meant."""

from dataclasses import dataclass, field

from analysis.coordination.options import ALGORITHMS, DEFAULT_INTERACTIONS
from analysis.views import view_name

MAIN = "communities"


@dataclass(frozen=True)
class Settings:
    scope: dict[str, str] = field(default_factory=dict)
    by: list[str] = field(default_factory=list)  # of INTERACTIONS
    algorithm: str | None = None  # the main view keeps to the one that was used last

    @property
    def interactions(self) -> list[str]:
        return sorted(set(self.by or DEFAULT_INTERACTIONS))

    @property
    def view(self) -> str:
        if not self.scope and self.interactions == sorted(DEFAULT_INTERACTIONS):
            return MAIN
        return view_name(
            MAIN, self.scope | {"by": self.interactions, "algorithm": self.algorithm or ALGORITHMS[0]}
        )
