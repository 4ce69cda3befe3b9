"""`python -m onside.web`, and its pages in Chromium with scripts turned off."""

import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import onside
import pytest
from playwright.sync_api import expect, sync_playwright

WEB = [sys.executable, "-m", "onside.web"]
PHONE = {"width": 340, "height": 640}


@contextmanager
def serving(folder, *arguments):
    """Gives the address that the command prints, and checks that Ctrl-C ends it quietly."""
    with (
        open(folder / "errors", "w+") as errors,
        subprocess.Popen(
            [*WEB, "--port", "0", *arguments], cwd=folder, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as server,
    ):
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            server.send_signal(signal.SIGINT)
            assert server.wait(60) == 0
            assert "Traceback" not in (folder / "errors").read_text()
        finally:
            server.kill()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    assert program, "these tests need the program chromium"
    with sync_playwright() as playwright:
        # The browser may reach our server, and no other.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=program, args=[rules, "--no-proxy-server"])


@pytest.fixture
def page(browser, address):
    with browser.new_context(base_url=address, java_script_enabled=False, viewport=PHONE) as context:
        context.set_default_timeout(120_000)
        page, answers = context.new_page(), []
        page.on("requestfailed", lambda request: answers.append((request.url, None)))
        page.on("response", lambda response: answers.append((response.url, response.status)))
        yield page
        assert all(url.startswith(address) for url, _ in answers)
        assert all(status in (200, 304) for url, status in answers if ".css" in url and status)


def follow(page, action):
    with page.expect_navigation():
        action()


def test_a_typed_board_is_played_to_its_end(page):
    page.goto("/")
    page.get_by_label("A game, a board or a sum").fill("domineering(3x4) + clobber(xoxo) + 1")
    follow(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("#verdict")).to_have_text("Right wins, whoever starts.")
    follow(page, page.locator(".left .move").first.click)
    for _ in range(20):
        expect(page.locator(".left")).to_be_hidden()
        follow(page, page.locator(".right .wins .move").first.click)
        expect(page.locator(".right")).to_be_hidden()
        expect(page.locator(".left .wins")).to_have_count(0)
        if not page.locator(".left .move").count():
            break
        follow(page, page.locator(".left .move").last.click)
    expect(page.get_by_text("Left has no move, so Right has won.")).to_be_in_viewport()


def test_links_lead_from_a_question_to_a_board_its_value_and_a_definition(page):
    page.goto("/")
    follow(page, page.get_by_role("link", name="smallest position of each real game").click)
    follow(page, page.locator("td.col-position a").first.click)
    expect(page.locator("h1")).to_have_text("clobber(..x./oxox/.o..)")
    follow(page, page.locator("#value a").click)
    expect(page.locator("h1")).to_have_text("∗2")
    page.get_by_label("Another game").fill("↑")
    follow(page, page.get_by_role("button", name="Compare").click)
    expect(page.locator("#relation")).to_contain_text("*2 is less than ^")
    expect(page.locator("#witness")).to_be_in_viewport()
    follow(page, page.get_by_role("link", name="witness").click)
    expect(page.locator("dt:target")).to_have_text("Witness")


def test_the_keyboard_is_enough_to_mend_a_mistake_and_make_a_move(page):
    assert page.goto("/-/game?g=" + quote("nogo(.b.")).status == 400
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("#g")).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.type(".)")
    follow(page, lambda: page.keyboard.press("Enter"))
    for _ in range(20):
        if page.locator(".move:focus").count():
            break
        page.keyboard.press("Tab")
    follow(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator("h1")).to_have_text("nogo(bb..)")
    expect(page.get_by_role("heading", name="Right to move")).to_be_visible()


GAMES = [
    "a={b|0}; b={1|a}",
    "domineering(4x4)",
    "toads_and_frogs(ttttttttttttttttttt.fffffffffff) - amazons(x../..o)",
    "a{0,{{0|{0|a}}|0,*}|0,*} + a{0,{{0|*,{0,*|0,a}}|0,*}|0,*}",
    "{1|0} + {2|0} + {3|0} + {4|0} + {5|0} + sideways + {6|0} + {7|0} + {8|0}",
]


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/-/terms",
        "/onside/hottest-positions",
        "/-/ruleset/toads_and_frogs",
        *(f"/-/game?g={quote(it)}&h=tis" for it in GAMES),
    ],
)
def test_a_page_fits_a_phone(page, path):
    page.goto(path)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_command_builds_a_missing_file_and_serves_tables_beside_it(tmp_path):
    nim = onside.Solver(lambda heap, player: range(heap))
    nim.value(3)
    onside.Table(tmp_path / "my nim?.sqlite", "nim", key=str).save(nim)
    with serving(tmp_path, "my nim?.sqlite", "--db", "new #1.sqlite") as address:
        visit = build_opener(ProxyHandler({})).open
        assert b'"source":"stored"' in visit(f"{address}/-/game.json?g=*2").read()
        assert b"/-/game?g=%2A3" in visit(f"{address}/my+nim~3F/ruleset_positions").read()
    assert (tmp_path / "new #1.sqlite").stat().st_size > 1e8


def test_the_command_says_what_is_wrong(tmp_path, path):
    (tmp_path / "notes.txt").write_text("notes")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in [
            (["--port", str(taken.getsockname()[1])], "Choose another with --port"),
            (["--port", "70000"], "from 0 to 65535"),
            (["--db", "notes.txt"], "not an onside database"),
            (["--db", str(path), "mine.sqlite"], "there is no file at mine.sqlite"),
            (["--db", "no/folder/onside.sqlite"], "no/folder"),
        ]:
            run = subprocess.run(
                [*WEB, "--port", "0", *arguments],
                cwd=tmp_path,
                capture_output=True,
                text=True,
                timeout=120,
                check=False,
            )
            assert run.returncode != 0 and cause in run.stderr and "Traceback" not in run.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
    assert (tmp_path / "notes.txt").read_text() == "notes"
