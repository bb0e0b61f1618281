"""The Flask application."""

import secrets
from importlib import resources
from pathlib import Path

from apiflask import APIFlask

from compendium import limits
from kb.library import Library
from kb.settings import Settings
from kb.storage.table_key import table_key
from mkrules.web.access import refuse_unknown_hosts
from mkrules.web.api import fighting, managing, reading, schemas
from mkrules.web.api.routing import PREFIX
from mkrules.web.bodies import LARGEST_REQUEST, limit_the_body
from mkrules.web.errors import register_errors
from mkrules.web.headers import add_headers
from mkrules.web.mounting import follow_the_prefix, with_the_server
from mkrules.web.pages import answers, browsing, helpers, hosting, references
from mkrules.web.pages import fight as fight_page
from mkrules.web.pages import house_rules as managing_pages

# The wheel carries the templates inside the package; a checkout has them beside it.
_PACKAGE = Path(str(resources.files("mkrules")))
_TEMPLATES = next(p for p in (_PACKAGE / "templates", _PACKAGE.parent / "templates") if p.is_dir())


def create_app(settings: Settings | None = None) -> APIFlask:
    settings = settings or Settings.from_environment()
    library = Library(settings, warm_in_background=True)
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
        SECURITY_SCHEMES={"TableKey": {"type": "http", "scheme": "bearer"}},
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=limits.FORM_BYTES,
        TABLE_KEY=table_key(settings.home),
    )
    app.extensions["library"] = library
    # The session only carries a notice to the next page, so its secret need not outlive us.
    app.config.update(SECRET_KEY=secrets.token_hex(), SESSION_COOKIE_NAME="mkrules_notice")
    register_errors(app)
    app.before_request(refuse_unknown_hosts)
    app.after_request(add_headers)
    follow_the_prefix(app)
    helpers.install(app)
    app.before_request(limit_the_body)
    for module in (reading, managing, answers, references, browsing, hosting, managing_pages):
        app.register_blueprint(module.blueprint)
    app.register_blueprint(fighting.blueprint)
    app.spec_processor(lambda spec: with_the_server(managing.describe(fighting.describe(spec))))
    app.register_blueprint(fight_page.blueprint)
    return app
