"""Lets a command use the models that a running case's web app has already loaded."""

import json
from http import HTTPStatus
from http.client import HTTPConnection
from typing import Any

from core.case import Case
from core.errors import InputError
from whospread.stack_state import StackState


def ask_web_app(case: Case, name: str, **arguments: Any) -> Any:
    """None if the case is down or has something to compute first, and the command must do the work itself."""
    state = StackState.read(case)
    if not state.is_up:
        return None
    connection = HTTPConnection("127.0.0.1", state.web_port)
    headers = {"Authorization": f"Bearer {case.secret('web')}", "Content-Type": "application/json"}
    try:
        connection.request("POST", f"/api/commands/{name}", json.dumps(arguments), headers)
        response = connection.getresponse()
        answer = json.load(response)
    except ConnectionError:
        return None
    finally:
        connection.close()
    if response.status == HTTPStatus.BAD_REQUEST:
        raise InputError(answer["error"])
    return answer if response.status == HTTPStatus.OK else None
