"""The pages of the site, as HTML. `test_browser.py` has them in a browser."""

import asyncio
import json
import random
import shutil
import sqlite3
from contextlib import closing
from html.parser import HTMLParser
from urllib.parse import parse_qs, urlsplit

import onside
import pytest
from datasette.app import Datasette
from onside import Value
from onside._datasette.server import site_of

# No page of these tests is to be cut short by a busy machine.
PATIENT = {"sql_time_limit_ms": 20_000, "suggest_facets": False}


class Element:
    def __init__(self, tag, attributes=()):
        self.tag, self.attributes, self.children = tag, dict(attributes), []

    @property
    def text(self):
        return " ".join(self.exact_text.split())

    @property
    def exact_text(self):
        return "".join(it if isinstance(it, str) else it.exact_text for it in self.children)

    def all(self, selector=None):
        """The elements inside it that have a `tag`, a `.class` or an `#id`."""
        found = []
        for child in self.children:
            if isinstance(child, Element):
                classes = [f".{name}" for name in child.attributes.get("class", "").split()]
                if selector in [None, child.tag, f"#{child.attributes.get('id')}", *classes]:
                    found.append(child)
                found += child.all(selector)
        return found

    def __getitem__(self, selector):
        (only,) = self.all(selector)
        return only

    def games(self):
        """The games that it links to."""
        addresses = [urlsplit(link.attributes["href"]) for link in self.all("a")]
        return [parse_qs(it.query)["g"][0] for it in addresses if it.path.endswith("/-/game")]


class Parser(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.open = [Element("document")]
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.open[-1].children.append(Element(tag, attributes))
        if tag not in {"br", "input", "link", "meta"}:
            self.open.append(self.open[-1].children[-1])

    def handle_endtag(self, tag):
        if self.open[-1].tag == tag:
            self.open.pop()

    def handle_data(self, text):
        self.open[-1].children.append(text)


class Visitor:
    def __init__(self, datasette):
        self.datasette, self.loop = datasette, asyncio.new_event_loop()

    def get(self, address, **parameters):
        return self.loop.run_until_complete(self.datasette.client.get(address, params=parameters or None))

    def page(self, address, status=200, **parameters):
        response = self.get(address, **parameters)
        assert response.status_code == status, (address, parameters, response.text[-900:])
        return Parser(response.text).open[0]

    def game(self, text, status=200, **parameters):
        return self.page("/-/game", status, g=text, **parameters)


@pytest.fixture
def visit():
    visitors = []

    def start(*files, datasette=None, settings=PATIENT, **options):
        visitors.append(Visitor(datasette or Datasette(list(map(str, files)), settings=settings, **options)))
        return visitors[-1]

    yield start
    for visitor in visitors:
        visitor.loop.close()


@pytest.fixture
def site(visit, path):
    return visit(path)


@pytest.fixture
def mine(tmp_path):
    nim = onside.Solver(lambda heap, player: range(heap))
    nim.value(4)
    onside.Table(tmp_path / "mine.sqlite", "<b>nim</b>", key=str).save(nim)
    return tmp_path / "mine.sqlite"


def column(database, sql, *parameters):
    return [cell for (cell,) in database.execute(sql, parameters)]


def results(page, player):
    """What the page says of each move, by the game after it."""
    return {it.games()[0]: it.attributes["class"] for it in page[f".{player}"][".moves"].all("li")}


def test_a_value_has_its_names_measures_and_pictures(site):
    page = site.game("{2|-0.5}")
    names = [it.text for it in page["#names"].all("code")]
    assert names == ["{2|-1/2}", "{2|−1/2}", r"\{2 \mid -\frac{1}{2}\}", "{2|-1/2}"]
    assert page["#verdict"].text == "Whoever starts wins."
    linked = {"mean": "3/4", "temperature": "5/4", "negative": "{1/2|-2}", "right-options": "-1/2"}
    assert {name: page[f"#{name}"].games() for name in linked} == {k: [v] for k, v in linked.items()}
    assert page[".moves-picture"].all("svg") and page["#thermograph"].all("svg")


def test_a_value_has_the_neighbours_and_the_smallest_boards_that_the_file_does(site, database):
    for name in ["*2", "^", *random.Random(1).sample(column(database, "SELECT name FROM games"), 10)]:
        page = site.game(name)
        for way, near, far in [("above", "lower", "upper"), ("below", "upper", "lower")]:
            expected = column(database, f"SELECT {far} FROM game_covers WHERE {near} = ?", name)
            assert sorted(page[f"#{way}"].games()) == sorted(expected)
    boards = site.game("*")["#smallest"]
    assert len(boards.all("svg")) == 6
    assert {Value(board) for board in boards.games()} == {Value("*")}
    expected = column(database, "SELECT upper FROM side_covers WHERE lower = 'over'")
    assert site.game("over")["#sides-above"].games() == expected


def test_a_side_of_five_positions_is_not_said_to_have_no_neighbours(visit, path, tmp_path):
    # A full build has such sides in `sides`, and not in `side_covers`.
    with closing(sqlite3.connect(shutil.copy(path, tmp_path / "full.sqlite"))) as full:
        full.executescript(
            """UPDATE sides SET positions = 5, example = 'R5.0' WHERE name = 'over';
            DELETE FROM side_covers WHERE 'over' IN (lower, upper)"""
        )
    page = visit(tmp_path / "full.sqlite").game("over")
    assert page["#above"].games() and not page.all("#sides-above")


def test_a_loopy_game_has_its_sides_draws_example_and_ko(site):
    page = site.game("a={b|}; b={|a}")
    assert [page[name].games() for name in ("#onside", "#offside", "#example")] == [["1"], ["0"], ["R2.66"]]
    assert page["#draws"].text.startswith("932 of")
    assert page["#verdict"].text == "If Left starts, it is a draw. If Right starts, Left wins."
    ko = site.game("a={b|0}; b={1|a}")
    assert "mast 1/3, temperature 1/3" in ko["#thermograph"].text
    assert len(site.game("1 & 0").all(".moves-picture")) == 2


def test_each_object_has_one_address(site):
    spellings = {
        "^*": ["↑∗", "upstar", "{0,*|0}", "{*, 0, -1 | 0}", r"\uparrow\ast"],
        "over": ["{0|pass}", "OVER"],
        "1-upon": ["1-upon"],
        "1 & 0": [r"1 \& 0", "tis", r"\mathbf{tis}"],
        "R2.66": ["r2.66", "a={b|}; b={|a}", "x{{|x}|}"],
        "R3.12298": ["R3.12298"],
        "domineering(../..)": ["domineering(2x2)", 'Domineering("..|..")'],
        "* + -1/2": ["star - 0.5"],
    }
    for text, others in spellings.items():
        assert [site.game(other)["#address"].attributes["href"] for other in others] == [
            site.game(text)["#address"].text
        ] * len(others)
        assert parse_qs(urlsplit(site.game(text)["#address"].text).query) == {"g": [text]}
    for text in [
        "{{1+*|0}|tisn}",
        "{v|{over+under|0}}",
        "{domineering(2x2)|tis}",
        "(x={y|0}; y={9|x}) + tis",
    ]:
        address = site.game(text)["#address"].text
        assert site.page(address.removeprefix("http://localhost"))["#address"].text == address
    graphs = ["a={b|0}; b={100|a}", "x={y|0}; y={100|x}", "a{{100|a}|0}"]
    assert len({site.game(graph)["#address"].text for graph in graphs}) == 1
    graphs = ["a={b,c|}; b={|a}; c={b|c}", "a={c,b|}; c={b|c}; b={|a}"]
    assert len({site.game(graph)["#address"].text for graph in graphs}) == 1


@pytest.mark.parametrize(
    "text",
    [
        "domineering(..#../..#.#) + clobber(xxo) - 1",
        "-amazons(x../..o) + nogo(.bb..) + {1|-2}",
        "backsliding_toads_and_frogs(t.tf.f) + toads_and_frogs(tt.f.)",
        "(a={b|0}; b={1|a}) + (a={b|-1}; b={0|a}) + upon*",
        "R4.38404994 + *2 + 2",
        "{domineering(2x2)|clobber(xo),3}",
    ],
)
def test_every_move_has_the_result_that_playing_the_game_out_gives(site, command, text):
    page = site.game(text)
    for place, player in enumerate(["left", "right"]):
        found = results(page, player)
        played = command("play", "--format", "json", "--", *(f"({after})" for after in found)).stdout
        replies = [json.loads(line)["result"] for line in played.splitlines()][1 - place :: 2]
        expected = [{"win": "loses", "loss": "wins", "draw": "draws"}[reply] for reply in replies]
        assert list(found.values()) == expected and expected
        for move in page[f".{player}"].all("li"):
            assert move.games()[1:] in ([], [str(Value(move.games()[0]))])


def test_a_board_has_all_its_moves_and_its_parts(site):
    page = site.game("domineering(..#../..#.#)")
    assert [len(results(page, player)) for player in ("left", "right")] == [3, 3]
    pieces = [piece.games() for piece in page[".pieces"].all("li")]
    assert sorted(value for _, value in pieces) == ["*", "+-1"]
    assert all(Value(board) == Value(value) for board, value in pieces)


def test_a_win_that_may_go_round_for_ever_is_not_marked_as_progress(site):
    moves = site.game("{0,pass|pass}")[".left"].all("li")
    found = {move.games()[0]: move[".result"].text for move in moves}
    assert found.pop("0") == "✓ wins, with progress" and list(found.values()) == ["✓ wins"]


def test_a_comparison_gives_the_witness(site):
    page = site.game("over", h="1/8")
    assert page["#relation"].text.startswith("over is less than 1/8.")
    assert page["#witness"].games() == ["-1/8"]
    assert not site.game("^", h="{0|*}").all("#witness")
    for game, other in [("tis", "1"), ("1-upon", "a{0,{1|0,{{0|a}|0}}|0}")]:
        page = site.game(game, h=other)
        (witness,) = page["#witness"].games()
        assert [Value(it) for it in page["table"].games()] == [
            Value(it) + Value(witness) for it in (game, other)
        ]
    page = site.game("^", 400, h="1 + sideways")
    assert page["#h"].attributes["value"] == "1 + sideways" and "^^^^^^^^" in page["#fault"].text


def test_json_is_what_show_gives(site, command, path):
    for text in ["↑∗", "R2.66", "a={b|0}; b={1|a}", "domineering(3x4)", "{3|1} + nogo(.bb..)", "1 & 0"]:
        assert (
            site.get("/-/game.json", g=text).text
            == command("show", text, "--db", path, "--format", "json").stdout
        )
    refused = site.get("/-/game.json", g="{1|")
    assert refused.status_code == 400 and "never closed" in refused.json()["error"]


def test_bad_text_is_marked_and_stays_in_the_box(site):
    page = site.game("{1|0} + sideways", 400)
    assert page["#g"].attributes["value"] == "{1|0} + sideways"
    assert page["#fault"]["pre"].exact_text == "  {1|0} + sideways\n          ^^^^^^^^"
    line, marks = site.game("1 + " * 20 + "sideways", 400)["#fault"]["pre"].exact_text.splitlines()
    assert line.index("sideways") == marks.index("^") < 20
    for text, cause in [
        ("0 & 1", "side"),
        ("1e30", "limit"),
        ("domineering(20x20)", "128"),
        ("1+" * 10_001, "20,000"),
    ]:
        assert cause in site.game(text, 400)["#fault"].text
    assert site.game("xo/ox", 400)[".tiles"].games()[::2] == ["clobber(xo/ox)", "amazons(xo/ox)"]


def test_an_address_that_is_typed_by_hand_is_understood_or_queried(site):
    assert site.get("/-/game.json?g=1 & 0").json()["name"] == "1 & 0"
    assert site.get("/-/game.json?g=a={b|};b={|a}&utm_source=x").json()["name"] == "1 & 0"
    assert site.page("/-/game?g=+-1")[".note"].games() == ["+-1"]
    assert site.page("/-/game?g=-1+1/2&h=+-1")[".note"]["a"].attributes["href"].endswith("-1%2B1/2&h=%2B-1")
    from_a_form = site.datasette.client.get("/-/game?g=2+-+1", headers={"Referer": "http://localhost/"})
    assert "stands for a space" not in site.loop.run_until_complete(from_a_form).text


def test_a_board_whose_line_breaks_may_have_become_spaces_is_not_read_as_one_row(site):
    assert "one row or several" in site.game("clobber(x o o x)", 400)["#fault"].text
    for text in ("clobber(x o\no x)", "clobber(x o / o x)"):
        assert site.game(text)["h1"].text == "clobber(xo/ox)"


def test_a_page_says_what_it_leaves_out_and_keeps_a_winning_move(site):
    page = site.game("*200 + *199")
    assert "no room" in page[".left"].text and results(page, "left")["*199 + *199"] == "wins"
    assert "no moves of its own" in site.game("1 & 0").text
    assert "10^18" in site.game("1e18 + 1e18")["#past-limit"].text


def test_a_visitors_text_stays_text(visit, path, mine):
    site = visit(path, mine)
    for text in [
        '"><img src=x onerror=alert(1)>',
        "</title></svg><b>",
        "`<b>`",
        "{{7*7}}\x00\x1b[0m",
        "^<b>",
    ]:
        for page in [site.game(text, 400), site.game("*", 400, h=text)]:
            assert not page.all("img") and not page.all("b")
            assert text in [box.attributes["value"] for box in page.all("input")]
    # These are games, so they reach the pictures and the links.
    for text in ["a'={^<on>|b}; b={v<2>|a'}", 'clobber("xo") + ^<on>', "^<on> & v<on>"]:
        page = site.game(text, h=text)
        assert not page.all("on") and page["#g"].attributes["value"] == text
    assert not site.page("/mine/ruleset_positions").all("b")


def test_a_game_past_the_budget_shows_what_was_found(visit, path):
    hurried = visit(path, settings={"sql_time_limit_ms": 2000})
    page = hurried.game("domineering(11x11)")
    assert page["#past-budget"] and page["#verdict"].text == "Who wins was not found."
    assert set(results(page, "left").values()) == {"unknown"} and page[".parts"].all("svg")
    assert "error" in hurried.get("/-/game.json", g="domineering(11x11)").json()
    assert visit(path, settings={"sql_time_limit_ms": 1}).game("*1000 + tiny")["#past-budget"]


def test_winners_are_searched_for_where_the_value_is_past_a_limit(site, command):
    # The value has too fine a denominator.
    text = "{0|" * 70 + "1" + "}" * 70 + " + domineering(2x2)"
    page = site.game(text)
    assert page["#past-limit"] and page["#verdict"].text == "Whoever starts wins."
    assert sorted(results(page, "right").values()) == ["loses", "wins", "wins"]


def test_slow_pages_hold_up_no_other(visit, path):
    site = visit(path, settings={"sql_time_limit_ms": 8000, "num_sql_threads": 1})
    site.game("^")
    finished = []

    async def ask(address, **parameters):
        assert (await site.datasette.client.get(address, params=parameters)).status_code == 200
        finished.append(parameters)

    async def all_at_once():
        slow = [asyncio.create_task(ask("/-/game", g="nogo(6x6)")) for _ in range(2)]
        await asyncio.sleep(0.2)
        await asyncio.gather(ask("/-/game", g="^"), ask("/onside.json", sql="SELECT 1"), *slow)

    site.loop.run_until_complete(all_at_once())
    assert finished[2:] == [{"g": "nogo(6x6)"}] * 2


def test_every_link_of_the_site_leads_somewhere(visit, path, mine):
    datasette = site_of(path, [mine])
    datasette.sql_time_limit_ms = PATIENT["sql_time_limit_ms"]
    site = visit(datasette=datasette)
    pages = [site.page(address) for address in ("/", "/-/terms", "/-/ruleset/nogo", "/-/ruleset/amazons")]
    pages += [site.game(text, h="*") for text in ("^*", "over", "a={b|0}; b={1|a}", "-clobber(xo.xo) + 1")]
    terms = {it.attributes["id"] for it in pages[1].all("dt")}
    links = {urlsplit(link.attributes["href"]) for page in pages for link in page["main"].all("a")}
    assert len(links) > 150
    for link in links:
        if link.path == "/-/terms":
            assert link.fragment in terms | {""}
        elif link.path and "__exact" not in link.query and "nogo_boards" not in link.path:
            page = site.page(f"{link.path}?{link.query}")
            assert not page.all("#past-budget") and not page.all(".zero-results"), link


def test_a_ruleset_has_its_rules_census_and_hottest_positions(site, database):
    for name in [*column(database, "SELECT name FROM rulesets"), "nogo"]:
        page = site.page(f"/-/ruleset/{name}")
        hottest = [tile.games() for tile in page[".tiles"].all("li")]
        assert len(hottest) == 10
        for board, temperature, value in hottest:
            assert board.startswith(name) and Value(board) == Value(value)
            assert Value(Value(value).temperature()) == Value(temperature)
    (highest,) = column(database, "SELECT max(game_temperature(name)) FROM nogo_values")
    assert Value(hottest[0][1]) == Value(highest)
    sizes = [row.all("td") for row in site.page("/-/ruleset/clobber")[".census"].all("tr")]
    assert [cell.text for cell in sizes[6][:3]] == ["6", "13,824", "94"]
    assert site.get("/-/ruleset/chess").status_code == 404


def test_games_and_boards_in_cells_are_links(site):
    def cells(address, name, /, **parameters):
        return [it for it in site.page(address, **parameters).all(f".col-{name}") if it.tag == "td"]

    for name in ("name", "negative", "unicode"):
        assert [len(cell.games()) for cell in cells("/onside/games", name, _size=9)] == [1] * 9
    (key,) = cells("/onside/games", "name", name="{1|0}")
    assert site.page(key[".onside-row"].attributes["href"])[".rows-and-columns"].games()[0] == "{1|0}"
    (board,) = cells("/onside/ruleset_classes", "position", ruleset="clobber", position="xoo")
    assert board.games() == ["clobber(xoo)"] and len(board.all("circle")) == 3
    assert cells("/onside/nogo_class_members", "board", board=".bb..")[0].games() == ["nogo(.bb..)"]
    assert cells("/onside", "x", sql="SELECT game_sum('^', '*') AS x")[0].games() == ["^*"]
    sql = "SELECT 'domineering' AS ruleset, '../..' AS board"
    assert cells("/onside", "board", sql=sql)[0].games() == ["domineering(../..)"]
    # Nothing says which ruleset these are.
    for sql in ["SELECT 'x.o' AS board", "SELECT 'amazons' AS ruleset, 'xo' AS board, 'clobber' AS ruleset"]:
        (board,) = cells("/onside", "board", sql=sql)
        assert board.all("svg") and not board.games()
    for address, name in [
        ("ruleset_values?kind=tiny", "kind"),
        ("metadata", "value"),
        ("sample_seeds", "chance"),
    ]:
        found = cells(f"/onside/{address}", name)
        assert found and not any(cell.games() for cell in found)


def test_a_users_table_links_to_our_pages_and_back(visit, path, mine):
    site = visit(path, mine)
    assert sorted(site.page("/mine/ruleset_positions")[".rows-and-columns"].games()) == [
        "*",
        "*2",
        "*3",
        "*4",
        "0",
    ]
    (back,) = [it for it in site.game("*3").all("a") if it.attributes["href"].startswith("/mine/")]
    assert [it.text for it in site.page(back.attributes["href"]).all(".col-position")] == ["position", "3"]


def test_another_datasette_keeps_its_front_page_and_its_cells(visit, tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as shop:
        shop.executescript(
            "CREATE TABLE t (name TEXT PRIMARY KEY, value); INSERT INTO t VALUES ('on', '1/2')"
        )
    site = visit(tmp_path / "shop.db")
    assert not site.page("/").all(".onside") and not site.page("/shop/t").games()
    assert site.page("/shop", sql="SELECT game_negative(value) FROM t").games() == ["-1/2"]
    assert site.game("domineering(2x2)")["#value"].games() == ["+-1"]
    assert site.page("/-/game").games() and site.page("/-/ruleset/clobber").games()


def test_the_pages_keep_to_a_prefix_and_to_permissions(visit, path, mine):
    page = visit(path, settings={**PATIENT, "base_url": "/games/"}).game("domineering(2x2)")["main"]
    addresses = [urlsplit(link.attributes["href"]).path for link in page.all("a")]
    assert all(address.startswith("/games/") for address in addresses if address)
    closed = visit(path, metadata={"allow": False})
    for address in ("/-/game?g=0", "/-/game.json?g=0", "/-/terms", "/-/ruleset/nogo"):
        assert closed.get(address).status_code == 403
    hidden = visit(path, mine, metadata={"databases": {"onside": {"allow": False}, "mine": {"allow": False}}})
    assert hidden.get("/-/game.json", g="*").json()["source"] == "computed"
    assert "/mine" not in hidden.get("/-/game", g="*").text


def test_the_small_file_and_one_of_an_earlier_release_are_served(visit, command, path, tmp_path):
    assert command("build", "--small", "--db", "small.sqlite").returncode == 0
    with closing(sqlite3.connect(shutil.copy(path, tmp_path / "earlier.sqlite"))) as earlier:
        earlier.executescript(
            """DROP TABLE start_here; DELETE FROM collections WHERE name IN ('start_here', 'rulesets');
            ALTER TABLE nogo_values DROP COLUMN temperature"""
        )
    for name in ("small.sqlite", "earlier.sqlite"):
        site = visit(tmp_path / name)
        for address in ("/", "/-/ruleset/nogo", "/-/ruleset/clobber"):
            assert site.page(address).games()
        assert site.game("tis")["#example"].games() == ["R2.66"]


def test_our_own_server_only_reads_and_bounds_its_results(visit, path):
    site = visit(datasette=site_of(path, []))
    assert site.get("/onside", sql="DELETE FROM games").status_code == 400
    wide = f"SELECT {', '.join(['name'] * 40)} FROM games"
    for sql in (wide, "SELECT hex(zeroblob(20000)) FROM games"):
        assert "limit of" in site.get("/onside.json", sql=sql).json()["error"]
    assert site.get("/onside/four_position_regions.csv", _stream="on").status_code == 400
