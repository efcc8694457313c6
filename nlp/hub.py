"""Finds a pretrained model's files: in a folder, in the hub's cache, or else on the hub."""

import os
from pathlib import Path

from core.errors import UnavailableError

# The hub's client reads this when it is imported.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

WEIGHTS = "model.safetensors"
_REQUIRED = ("config.json", "tokenizer.json", WEIGHTS)
_OPTIONAL = ("sentence_bert_config.json", "1_Pooling/config.json")


def model_folder(name: str) -> Path:
    """`name` is a folder or a name on the Hugging Face hub. Only the first use of a name goes online."""
    folder = Path(name).expanduser()
    if not folder.is_dir():
        folder = _cached(name) or _download(name)
    if missing := _missing(folder):
        raise UnavailableError(f"The model {name} has no {' or '.join(missing)}. Choose another model.")
    return folder


def _missing(folder: Path) -> list[str]:
    return [file for file in _REQUIRED if not (folder / file).is_file()]


def _cached(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    weights = try_to_load_from_cache(name, WEIGHTS) if _is_hub_name(name) else None
    return Path(weights).parent if isinstance(weights, str) else None


def _is_hub_name(name: str) -> bool:
    from huggingface_hub.utils import validate_repo_id  # type: ignore[attr-defined]

    try:
        validate_repo_id(name)
    except ValueError:
        return False
    return True


def _download(name: str) -> Path:
    from huggingface_hub import snapshot_download

    if not _is_hub_name(name):
        raise UnavailableError(f"There is no model in {name}. Name a folder that holds one, or a hub model.")
    try:
        snapshot_download(name, allow_patterns=[*_REQUIRED[:-1], *_OPTIONAL])
        # The weights come last, so that having them means having everything.
        return Path(snapshot_download(name, allow_patterns=[WEIGHTS]))
    except Exception as error:  # the client raises its own errors, its HTTP library's and the system's
        raise UnavailableError(
            f"The model {name} could not be fetched from Hugging Face ({type(error).__name__}). Check the "
            "name and the connection, or set WHOSPREAD_ENCODER_MODEL to a folder that holds it."
        ) from error
