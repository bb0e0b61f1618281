"""The Flask application."""

from pathlib import Path

from apiflask import APIFlask

from kb.library import Library
from kb.settings import Settings
from mkrules.api import reading, schemas
from mkrules.api.routing import PREFIX
from mkrules.errors import register_errors
from mkrules.headers import add_headers
from mkrules.pages import answers, browsing, helpers, hosting, references

# The wheel carries the templates inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent
_TEMPLATES = next(p for p in (_PACKAGE / "templates", _PACKAGE.parent / "templates") if p.is_dir())


def create_app(settings: Settings | None = None) -> APIFlask:
    library = Library(settings or Settings.from_environment(), warm_in_background=True)
    library.game()
    app = APIFlask(
        "mkrules",
        title="Mage Knight Rulings",
        version="1",
        spec_path=f"{PREFIX}/openapi.json",
        docs_path=None,
        template_folder=str(_TEMPLATES),
    )
    app.config.update(
        OPENAPI_VERSION="3.1.0",
        VALIDATION_ERROR_STATUS_CODE=400,
        VALIDATION_ERROR_SCHEMA=schemas.Error,
        HTTP_ERROR_SCHEMA=schemas.Error,
        AUTO_SERVERS=False,
    )
    app.extensions["library"] = library
    register_errors(app)
    app.after_request(add_headers)
    helpers.install(app)
    for module in (reading, answers, references, browsing, hosting):
        app.register_blueprint(module.blueprint)
    return app
