"""Uploads, each import's report, and undoing."""

from typing import Any

from flask import Blueprint, Response, jsonify, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from core.errors import InputError
from ingest import limits, uploads
from ingest.output import ReadOptions
from ingest.readers.tables import MAPPABLE_FIELDS
from ingest.store import ImportStore
from web.routing import Data, case, choice, graph, page, queue
from workers import records
from workers.catalogue import ANALYSIS, LOAD

blueprint = Blueprint("imports", __name__)

_ENCODINGS = (
    "cp1252",
    "cp1251",
    "cp1250",
    "cp1256",
    "cp1253",
    "cp1254",
    "cp1255",
    "mac_roman",
    "shift_jis",
    "gb18030",
)


@page(blueprint, "/imports", "imports.html")
def index() -> Data:
    reads = _latest_reads()
    waiting = [
        {"key": key, "name": path.name, "job": reads.get(key)}
        for key, path in uploads.waiting_uploads(case()).items()
    ]
    return {
        "imports": [manifest.as_json() for manifest in reversed(ImportStore(case()).manifests())],
        "waiting": waiting,
        "upload_limit": limits.UPLOAD_BYTES,
    }


@page(blueprint, "/imports/<import_id>", "import.html")
def report(import_id: str) -> Data:
    return {"report": ImportStore(case()).find(import_id).as_json()}


@blueprint.get("/imports/<import_id>/skipped")
def skipped(import_id: str) -> Response:
    store = ImportStore(case())
    return send_file(store.skipped_list(store.find(import_id)), as_attachment=True)


@blueprint.post("/imports/<import_id>/undo")
def undo(import_id: str) -> ResponseReturnValue:
    queue().submit([("undo", {"sha256": ImportStore(case()).find(import_id).sha256}), *ANALYSIS])
    return redirect(url_for("jobs.index"), 303)


@blueprint.post("/api/uploads")
def upload() -> Response:
    """The body is the file. With `hold`, a table waits for its columns to be checked."""
    key = uploads.save_upload(case(), request.args.get("name", ""), request.stream)
    try:
        table = uploads.preview_upload(case(), key, ReadOptions())
    except InputError:
        table = None  # the job will meet the same fault, and report it
    if table and (table.layout is None or "hold" in request.args):
        return jsonify(upload=key, jobs=[], next=url_for(".preview", key=key))
    return jsonify(upload=key, jobs=_read(key, ReadOptions()), next=url_for(".index"))


@page(blueprint, "/uploads/<key>", "upload.html")
def preview(key: str) -> Data:
    options, read = _options(), _latest_reads().get(key)
    error = read and read["error"]
    try:
        table = uploads.preview_upload(case(), key, options)
    except InputError as fault:
        table, error = None, str(fault)
    return {
        "key": key,
        "name": uploads.upload_path(case(), key).name,
        "table": table,
        "error": error,
        "options": options,
        "fields": MAPPABLE_FIELDS,
        "encodings": _ENCODINGS,
    }


@blueprint.post("/uploads/<key>")
def confirm(key: str) -> ResponseReturnValue:
    uploads.upload_path(case(), key)
    _read(key, _options())
    return redirect(url_for(".index"), 303)


@blueprint.post("/uploads/<key>/discard")
def discard(key: str) -> ResponseReturnValue:
    uploads.discard_upload(case(), key)
    return redirect(url_for(".index"), 303)


def _options() -> ReadOptions:
    columns = {field: header for field in MAPPABLE_FIELDS if (header := request.values.get(f"map.{field}"))}
    return ReadOptions(
        columns, choice("date_order", ("dmy", "mdy"), None), choice("encoding", _ENCODINGS, None)
    )


def _read(key: str, options: ReadOptions) -> list[str]:
    return queue().submit([("read", {"upload": key, "options": vars(options)}), *LOAD, *ANALYSIS])


def _latest_reads() -> dict[str, dict[str, Any]]:
    return {
        job["parameters"]["upload"]: job for job in reversed(records.recent(graph())) if job["kind"] == "read"
    }
