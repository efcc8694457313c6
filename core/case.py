"""The folder that holds one investigation."""

import json
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from core.atomic import write_atomically
from core.errors import InputError
from core.settings import Settings

FORMAT = 1
_REMOTE = "remote"
_SECRETS = ("neo4j", "broker", "web")


@dataclass(frozen=True)
class Case:
    path: Path
    settings: Settings = field(default_factory=Settings.from_environment)

    @classmethod
    def open(cls, path: Path) -> Case:
        case = cls(path.expanduser().resolve())
        try:
            found = json.loads(case._marker.read_bytes())["format"]
        except FileNotFoundError, NotADirectoryError:
            raise InputError(
                f"There is no case in {case.path}. Start one with `whospread import PATH`, or name another "
                "with --case."
            ) from None
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{case._marker} is not a whospread case file. Check --case.") from error
        require_known_format(found)
        return case

    @classmethod
    def open_or_create(cls, path: Path) -> Case:
        case = cls(path.expanduser().resolve())
        if not case._marker.exists():
            case._create()
        return cls.open(path)

    @classmethod
    def for_remote_worker(cls, path: Path) -> Case:
        is_new = not cls(path.expanduser())._marker.exists()
        case = cls.open_or_create(path)
        if is_new:
            (case.path / _REMOTE).touch()
        if not case.is_remote:
            raise InputError(f"{case.path} holds a case. Give a remote worker an empty folder.")
        return case

    def _create(self) -> None:
        from filelock import FileLock  # slow to import, and every command imports this module

        ours = {"secrets", self._marker.name}
        if self.path.is_file() or any(p.name not in ours for p in self.path.glob("[!.]*")):
            if self._marker.exists():  # another command has just made it
                return
            raise InputError(f"{self.path} holds other files. Give --case a new or empty folder.")
        folder = self.folder("secrets")
        self.path.chmod(0o700)
        with FileLock(folder / "lock"):
            if self._marker.exists():
                return
            for name in _SECRETS:
                # Hex, because Neo4j's tools read a leading dash as an option.
                write_atomically(folder / name, secrets.token_hex(24).encode())
            # A case holds people's posts and its own passwords, and may be made inside a repository.
            write_atomically(self.path / ".gitignore", b"*\n")
            write_atomically(self._marker, json.dumps({"format": FORMAT}).encode())

    @property
    def _marker(self) -> Path:
        return self.path / "case.json"

    @property
    def database(self) -> Path:
        return self.path / "case.sqlite"

    @property
    def is_remote(self) -> bool:
        """It is only the working folder of a worker on another machine than the case's home."""
        return (self.path / _REMOTE).exists()

    def folder(self, *names: str) -> Path:
        path = self.path.joinpath(*names)
        path.mkdir(parents=True, exist_ok=True)
        return path

    def secret_file(self, name: str) -> Path:
        return self.path / "secrets" / name

    def secret(self, name: str) -> str:
        return self.secret_file(name).read_text()

    def log_file(self, name: str) -> Path:
        return self.folder("logs") / f"{name}.log"


def require_known_format(found: object) -> None:
    if found != FORMAT:
        raise InputError(
            f"This case is stored in format {found}, and this whospread reads format {FORMAT}. "
            "Upgrade whospread to open it."
        )
