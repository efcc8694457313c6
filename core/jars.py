"""Fetches and verifies the jars that a lock file lists, once for all of a user's cases."""

import hashlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from core.errors import UnavailableError
from core.progress import Progress
from core.settings import Settings


@dataclass(frozen=True)
class Jar:
    address: str  # within a Maven repository
    file: str
    sha256: str

    @classmethod
    def parse(cls, line: str) -> Jar:
        coordinates, sha256 = line.split()
        group, artifact, version, *classifier = coordinates.split(":")
        name = "-".join([artifact, version, *classifier]) + ".jar"
        folder = "plugins" if group == "org.neo4j.gds" else "lib"
        # The group is in the file's name because two artifacts are called `annotations`.
        return cls(
            f"{group.replace('.', '/')}/{artifact}/{version}/{name}", f"{folder}/{group}-{name}", sha256
        )


def installed_jars(settings: Settings, progress: Progress, lock: Path, what: str) -> Path:
    """The folder that holds `lib` and `plugins`. It exists only once every jar in it has been verified."""
    listing = lock.read_text()
    folder = Path(settings.cache).resolve() / f"jars-{hashlib.sha256(listing.encode()).hexdigest()[:12]}"
    if not folder.exists():
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                draft = folder.with_suffix(".part")
                shutil.rmtree(draft, ignore_errors=True)
                jars = [Jar.parse(line) for line in listing.splitlines()]
                _download(jars, draft, settings, progress, what)
                draft.rename(folder)
    return folder


def _download(jars: list[Jar], folder: Path, settings: Settings, progress: Progress, what: str) -> None:
    import httpx
    from jgo.constants import MAVEN_CENTRAL_URL

    def fetch(jar: Jar) -> None:
        (folder / jar.file).parent.mkdir(parents=True, exist_ok=True)
        digest = hashlib.sha256()
        with client.stream("GET", jar.address) as response, (folder / jar.file).open("wb") as file:
            for chunk in response.raise_for_status().iter_bytes():
                digest.update(chunk)
                file.write(chunk)
        if digest.hexdigest() != jar.sha256:
            raise UnavailableError(
                f"{jar.address} does not match its locked SHA-256, so nothing was installed. "
                "Check your proxy or WHOSPREAD_MAVEN_URL."
            )

    base = settings.maven_url or MAVEN_CENTRAL_URL
    try:
        with (
            httpx.Client(base_url=base, follow_redirects=True, timeout=120) as client,
            ThreadPoolExecutor(8) as pool,
        ):
            progress(f"Fetching {what}, once", 0)
            for done, _ in enumerate(pool.map(fetch, jars), 1):
                progress(f"Fetching {what}, once", done / len(jars))
    except httpx.HTTPError as error:
        raise UnavailableError(
            f"{what} could not be fetched ({error}). Check the network, or set WHOSPREAD_MAVEN_URL."
        ) from error
