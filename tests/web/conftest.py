import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import landalike
from tests import maps
from tests.web.serving import MARKUP, serving

CHROMIUM = Path("/usr/bin/chromium")
_PATIENCE_MS = 30_000  # a first search may compile kernels


@pytest.fixture(scope="session")
def site(shared_db, sample):
    with serving(shared_db.url) as client:
        yield client


@pytest.fixture(scope="session")
def awkward_names(shared_db):
    classes = tuple(landalike.LegendClass(code, f"{MARKUP} {code}", "#336699") for code in maps.CODES)
    return maps.ingest(shared_db, maps.generated(120, 120), MARKUP, legend=landalike.Legend(None, classes))


@pytest.fixture(scope="module")  # Playwright keeps an event loop running, which other tests must not meet
def browser():
    if not CHROMIUM.exists():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(
            f"the browser tests need {CHROMIUM} (apt-get install chromium)"
        )
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )


@pytest.fixture
def page(browser, site):
    """Fails the test if the page throws, breaks its security policy, or asks any other server."""
    context = browser.new_context(
        base_url=str(site.base_url),
        viewport={"width": 1280, "height": 800},
        reduced_motion="reduce",
        permissions=["clipboard-read", "clipboard-write"],
    )
    context.set_default_timeout(_PATIENCE_MS)
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    context.route(lambda url: "//127.0.0.1:" not in url, lambda to: faults.append(to.request) or to.abort())
    yield page
    context.close()
    assert not faults
