"""The entry point for `flask run` and `gunicorn 'app:create_app()'`."""

from mkrules.web import create_app

__all__ = ["create_app"]
