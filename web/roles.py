"""Who is asking, and what each route asks of them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from flask_login import UserMixin, current_user
from werkzeug.exceptions import Forbidden

from web.logins import ROLES, Role

Need = Role | Literal["nothing"]


@dataclass(eq=False)
class Person(UserMixin):  # type: ignore[misc]
    id: str  # the key of the session, which Flask-Login keeps in the cookie
    name: str | None  # None for the case's owner, who needs no login
    role: Role


def signed_in() -> Person:
    person: Person = current_user
    return person


def may(role: Role) -> bool:
    return bool(current_user.is_authenticated) and ROLES.index(current_user.role) >= ROLES.index(role)


def require(role: Role) -> None:
    if not may(role):
        raise Forbidden(f"This needs the {role} role. An admin of this case can give it to you.")


def needs[F: Callable[..., Any]](role: Need) -> Callable[[F], F]:
    """For a plain route, under its route decorator. `page` and `action` take a `role` instead."""

    def mark(view: F) -> F:
        vars(view)["role"] = role
        return view

    return mark


def need_of(view: Callable[..., Any] | None, method: str) -> Need:
    """A route that declares nothing is closed: reading needs a viewer, and anything else an analyst."""
    default: Need = "viewer" if method in ("GET", "HEAD", "OPTIONS") else "analyst"
    return getattr(view, "role", default)
