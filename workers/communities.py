"""The jobs that a request for communities takes."""

from dataclasses import asdict

from analysis.communities.settings import MAIN, Settings
from workers.catalogue import SPREAD, Step


def steps_for(settings: Settings) -> list[Step]:
    """A claim's summary names the whole case's communities, so it follows them."""
    return [("communities", asdict(settings)), *(SPREAD if settings.view == MAIN else [])]
