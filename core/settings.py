"""Everything that the environment can set, as WHOSPREAD_ and the field's name in capitals."""

import os

import msgspec
import platformdirs

from core.errors import InputError

PREFIX = "WHOSPREAD_"


class Settings(msgspec.Struct, frozen=True):
    """docs/running.md explains each."""

    cache: str = platformdirs.user_cache_dir("whospread")
    maven_url: str | None = None
    neo4j_heap_mb: int | None = None
    neo4j_page_cache_mb: int | None = None
    neo4j_url: str | None = None
    neo4j_user: str = "neo4j"
    neo4j_password: str | None = None
    broker_url: str | None = None
    storage_url: str | None = None
    web_url: str | None = None
    encoder_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

    @classmethod
    def from_environment(cls) -> Settings:
        given = {name: os.environ.get(PREFIX + name.upper()) for name in cls.__struct_fields__}
        try:
            return msgspec.convert({name: value for name, value in given.items() if value}, cls, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(f"A {PREFIX} variable is not valid: {error}") from error
