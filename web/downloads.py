"""Files that the web app hands over."""

import io
from typing import IO

from flask import Response, send_file


def attachment(name: str, content: bytes | IO[bytes]) -> Response:
    """An open file is closed once it is sent."""
    stream = io.BytesIO(content) if isinstance(content, bytes) else content
    response = send_file(stream, as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response
