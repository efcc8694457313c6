"""Serves the app under gunicorn."""

import threading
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
            from web.warm_up import warm_up

            app = create_app(case)
            threading.Thread(target=warm_up, args=(app, case), daemon=True).start()
            return app

    Server().run()
