"""Serves the app under gunicorn."""

from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication

from core.case import Case


def serve(case: Case, host: str, port: int) -> None:
    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            # No access log: the link that signs in would be written to it.
            options: dict[str, Any] = {
                "bind": f"{host}:{port}",
                "worker_class": "gthread",
                "threads": 12,
                "graceful_timeout": 1,
                "control_socket_disable": True,
            }
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            # Imported after the fork, which neither Polars' threads nor the driver's sockets survive.
            from web.app import create_app

            return create_app(case)

    Server().run()
