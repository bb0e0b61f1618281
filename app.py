"""The entry point for `flask run` and `gunicorn 'app:create_app()'`."""

from mkrules.web.factory import create_app

__all__ = ["create_app"]
