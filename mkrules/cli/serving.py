"""`serve`."""

import click

from mkrules.cli.common import say


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
def serve(host: str, port: int) -> None:
    """Serve the pages and the API."""
    import waitress

    from mkrules.web import create_app

    app = create_app()
    say(f"Serving on http://{host}:{port}")
    waitress.serve(app, host=host, port=port)
