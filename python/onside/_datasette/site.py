"""Addresses, links and templates. A text reaches HTML only through Jinja's or MarkupSafe's escaping."""

from typing import Any
from urllib.parse import quote, urlencode

from datasette.utils.asgi import Response
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from .. import _native

# A longer text would not fit the 64 KB that a server allows for a request.
LONGEST_TEXT = 20_000
# The most characters of a game that a link shows.
_LONGEST_SHOWN = 120

NOGO_RULES = (
    "`b` is a stone of Left's, `r` one of Right's, and `.` an empty point. A player places a stone on an empty "
    "point. Afterwards every group of joined stones, of either colour, must still be next to an empty point."
)
# The title and the rules of each, by its name in the notation.
RULESETS = {name: (title, rules) for name, title, rules in _native.rulesets()} | {
    "nogo": ("NoGo", NOGO_RULES)
}


def abridged(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"


def _with_code(text: str) -> Markup:
    """A text in which backticks mark code."""
    pieces = enumerate(text.split("`"))
    return Markup().join(Markup("<code>{}</code>").format(it) if at % 2 else it for at, it in pieces)


def _narrowed(pointer: str) -> str:
    """A text and the marks under it, with so much cut from their start that a phone shows the marks."""
    text, _, marks = pointer.partition("\n")
    cut = marks.index("^") - 16
    return f"…{text[cut + 1 :]}\n{marks[cut:]}" if cut > 2 else pointer


_TEMPLATES = Environment(
    loader=PackageLoader(__package__, "pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(abridged=abridged, narrowed=_narrowed, with_code=_with_code)


def compile_templates() -> None:
    """Does now what the first visitor would wait for."""
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


class Site:
    """The site as one Datasette serves it, perhaps under a prefix."""

    rulesets = RULESETS

    def __init__(self, datasette: Any) -> None:
        self._datasette = datasette
        self.urls = datasette.urls
        self.game_path: str = self.urls.path("/-/game")

    def address(self, text: str, ending: str = "", other: str | None = None) -> str:
        # Other programs that find links in text stop at brackets, so those are escaped too.
        return f"{self.game_path}{ending}?g={quote(text)}" + (f"&h={quote(other)}" if other else "")

    def link(self, text: str) -> Markup:
        """A game, as a link to its page."""
        if len(text) > LONGEST_TEXT:
            return Markup("<code>{}</code>").format(abridged(text))
        return Markup('<a class="onside-game" href="{}">{}</a>').format(self.address(text), abridged(text))

    def board(self, text: str) -> Markup | None:
        """The picture of a board, as a link to its page."""
        picture = _native.board_picture(text)
        link = Markup('<a class="onside-picture" href="{}">{}</a>')
        return None if picture is None else link.format(self.address(text), Markup(picture))

    def term(self, words: str, term: str | None = None) -> Markup:
        """Some words, as a link to their definition."""
        address = f"{self.urls.path('/-/terms')}#{(term or words.lower()).replace(' ', '-')}"
        return Markup('<a class="onside-term" href="{}">{}</a>').format(address, words)

    def ruleset(self, name: str) -> Markup:
        address = self.urls.path(f"/-/ruleset/{name}")
        return Markup('<a href="{}">{}</a>').format(address, RULESETS[name][0])

    def statement(self, database: str, sql: str) -> str:
        return f"{self.urls.database(database)}?{urlencode({'sql': sql})}"

    def rows(self, database: str, table: str, **equal: str) -> str:
        """The address of a table, or of its rows that have some values."""
        filters = urlencode({f"{column}__exact": value for column, value in equal.items()})
        return f"{self.urls.table(database, table)}{'?' * bool(equal)}{filters}"

    def render(self, template: str, **context: object) -> Markup:
        """The content of a page. It may be called on any thread."""
        helpers = {"site": self, "link": self.link, "term": self.term}
        return Markup(_TEMPLATES.get_template(template).render(**helpers, **context))

    async def respond(
        self, request: Any, title: str, content: Markup, status: int = 200, canonical: str | None = None
    ) -> Any:
        """The content inside Datasette's own header and footer."""
        context = {"title": title, "onside_content": content, "canonical": canonical}
        page = await self._datasette.render_template("onside_page.html", context, request=request)
        return Response.html(page, status=status)
