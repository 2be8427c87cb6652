"""Runs the manual's examples: those of one page and language in order, in a database of their own.

A block is left out when the line before it is `<!-- not run -->`.
"""

import re
import shlex
import shutil
from pathlib import Path

import psycopg
import pytest
from click.testing import CliRunner

import landalike
from landalike.cli import main
from tests.docs import world

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    found = re.findall(r"(<!-- not run -->\n+)?^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)
    return [code for is_left_out, its_language, code in found if its_language == language and not is_left_out]


def pages_with(language):
    return pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, language)], ids=lambda p: p.stem)


@pytest.fixture(scope="module")
def template(cluster, tmp_path_factory):
    folder = tmp_path_factory.mktemp("world")
    with cluster.database() as url:
        world.make(folder, url)
        yield folder, psycopg.conninfo.conninfo_to_dict(url)["dbname"]


@pytest.fixture
def url(cluster, template, tmp_path, monkeypatch):
    folder, database = template
    monkeypatch.chdir(shutil.copytree(folder, tmp_path / "work"))
    with cluster.database(database) as url:
        monkeypatch.setenv("LANDALIKE_DATABASE_URL", url)
        yield url


@pages_with("python")
def test_python_examples_run(page, db):
    names = {"landalike": landalike, "db": db, "layer": db.layer("nlcd")}
    for code in blocks(page, "python"):
        exec(compile(code, f"{page.name}: {code.splitlines()[0]}", "exec"), names)


@pages_with("sh")
def test_commands_run(page, url):
    for line in "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines():
        if line.startswith("landalike "):
            words = shlex.split(line, comments=True)[1:]
            words = [
                each
                for word in words
                for each in (sorted(map(str, Path().glob(word))) if "*" in word else [word])
            ]
            done = CliRunner().invoke(main, words, catch_exceptions=False)
            assert done.exit_code == 0, f"{line}\n{done.output}"


@pages_with("sql")
def test_sql_examples_run(page, url):
    with psycopg.connect(url, autocommit=True) as connection:
        for code in blocks(page, "sql"):
            connection.execute(code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.M)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
