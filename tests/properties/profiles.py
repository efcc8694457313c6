"""How many examples the properties try: few in every run, and many with `--hypothesis-profile long`.

pytest loads this as a plugin, since a profile must exist before the option that names it is read.
"""

from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# Hypothesis would also draw on the literals of every imported module. The examples would then depend on
# unrelated code and on which tests ran before, and no setting turns that off.
assert callable(providers._get_local_constants)
providers._get_local_constants = lambda: providers._local_constants

_SEEDED = {
    "derandomize": True,
    "deadline": None,
    "database": None,
    "suppress_health_check": [*HealthCheck],
    "report_multiple_bugs": False,
}
settings.register_profile("quick", max_examples=100, **_SEEDED)
settings.register_profile("long", max_examples=1200, **_SEEDED)
settings.load_profile("quick")


def examples(quick):
    """For a property that is to try this many in the quick profile, and proportionally more in the long."""
    return settings(max_examples=quick * settings().max_examples // 100)
