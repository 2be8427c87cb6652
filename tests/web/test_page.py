"""The page, in a real browser."""

import io
import json
from urllib.parse import quote

import geopandas
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from landalike.web.guard import STREETS, Access
from tests import maps
from tests.web.serving import MARKUP, box, serving

HOME = "/#layer=sample&view=200,200,0"  # a pixel a cell, with cell (200, 200) in the middle
AT = (205, 155)
EXAMPLE = "&example={},{}".format(*maps.lonlat(*AT))


def visit(page, address):
    page.goto(address)
    page.wait_for_selector(".leaflet-tile-loaded")
    settle(page)


def settle(page):
    page.wait_for_selector("body:not(.busy)")


def on_screen(page, col, row):
    frame = page.locator("#map").bounding_box()
    return frame["x"] + frame["width"] / 2 + col - 200, frame["y"] + frame["height"] / 2 + row - 200


def click_cells(page, *cells):
    for cell in cells:
        page.mouse.click(*on_screen(page, *cell))


def colour_at(page, col, row):
    return Image.open(io.BytesIO(page.screenshot())).getpixel(tuple(map(int, on_screen(page, col, row))))[:3]


def expect_matches(page, matches):
    assert len(matches)
    expect(page.locator(".score strong")).to_have_text([f"{match.similarity:.1%}" for match in matches])
    places = [f"{match.lat:.3f}°N {-match.lon:.3f}°W" for match in matches]
    expect(page.locator(".card .score + .quiet")).to_have_text(places)
    expect(page.locator("#map .line.match")).to_have_count(len(matches))
    settle(page)


def drop(page, zone, text):
    files = page.evaluate_handle(
        "text => { const all = new DataTransfer(); all.items.add(new File([text], 'my.json')); return all; }",
        text,
    )
    page.dispatch_event("#map", "dragenter", {"dataTransfer": files})
    expect(page.locator("#drop")).to_be_visible()
    page.dispatch_event(f"[data-use={zone}]", "drop", {"dataTransfer": files})


def test_a_click_gives_matches_and_an_overlay_that_the_threshold_recolours(page, sample):
    visit(page, HOME)
    water = tuple(bytes.fromhex(sample.layer.legend[11].colour[1:]))
    assert colour_at(page, 40, 260) == water
    expect(page.locator("#legend li")).to_have_count(len(maps.CODES))
    click_cells(page, AT)
    expect_matches(page, sample.layer.search(maps.lonlat(*AT)))

    values = sample.layer.similarity_map(maps.lonlat(*AT)).values
    page.locator("#threshold").fill("801")
    expect(page.locator("#threshold-text")).to_have_text("80.0% or more")
    expect(page.locator("#coverage")).to_contain_text(f"{np.mean(values[~np.isnan(values)] >= 0.8):.1%}")
    page.get_by_role("button", name="Spotlight").click()
    assert values[26, 4] < 0.8 and sum(colour_at(page, 40, 260)) < sum(water) / 2
    beside_the_pin = sample.layer.legend[sample.cells[145, 195]]
    assert colour_at(page, 195, 145) == pytest.approx(tuple(bytes.fromhex(beside_the_pin.colour[1:])), abs=3)


def test_a_box_is_dragged_and_a_polygon_is_clicked(page, sample):
    visit(page, HOME)
    page.get_by_role("button", name="Box").click()
    page.mouse.move(*on_screen(page, 100, 100))
    page.mouse.down()
    page.mouse.move(*on_screen(page, 160, 150), steps=3)
    page.mouse.up()
    expect_matches(page, sample.layer.search(box(100, 100, 160, 150)))

    page.get_by_role("button", name="Polygon").click()
    click_cells(page, (200, 200), (260, 200), (260, 240), (200, 240), (200, 200))
    expect_matches(page, sample.layer.search(box(200, 200, 260, 240)))


def test_settings_and_a_drawn_search_area_survive_a_reload(page, sample):
    visit(page, HOME + EXAMPLE)
    for label, value in {"Signature": "cooccurrence", "Size": "40", "Measure": "cosine"}.items():
        page.get_by_role("combobox", name=label).select_option(value)
    page.get_by_role("spinbutton", name="Matches").fill("3")
    page.keyboard.press("Enter")
    page.get_by_role("combobox", name="Search area").select_option("box")
    click_cells(page, (104, 204), (304, 404))
    options = {"signature": "cooccurrence", "size": 40, "measure": "cosine"}
    expected = sample.layer.search(maps.lonlat(*AT), 3, within=box(104, 204, 304, 404), **options)
    expect(page.locator("#map .line.area")).to_have_count(1)
    expect_matches(page, expected)
    page.locator("#threshold").press("End")
    threshold = page.locator("#threshold-text").inner_text()
    page.get_by_role("button", name="Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()")

    page.goto("about:blank")
    visit(page, link)
    expect_matches(page, expected)
    expect(page.get_by_role("combobox", name="Size")).to_have_value("40")
    expect(page.locator("#threshold-text")).to_have_text(threshold)
    expect(page.locator("#map .line.area")).to_have_count(1)


def test_likes_and_dislikes_refine_and_can_be_undone(page, sample):
    visit(page, HOME + EXAMPLE)
    first = sample.layer.search(maps.lonlat(*AT))
    page.get_by_role("button", name="More like match 3").click()
    expect_matches(page, second := first.refine(liked=[3]))
    page.get_by_role("button", name="Less like match 2").click()
    expect_matches(page, second.refine(disliked=[2]))
    expect(page.locator(".pin.liked, .pin.disliked")).to_have_count(2)
    page.get_by_role("button", name="SQL, Python").click()
    expect(page.locator("#no-sql")).to_contain_text("SQL cannot refine")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Forget the disliked place").click()
    expect_matches(page, second)
    page.evaluate("history.go(-3)")
    expect_matches(page, first)


def test_a_card_flies_to_its_place_and_explains_it(page, sample):
    visit(page, HOME + EXAMPLE)
    match = sample.layer.search(maps.lonlat(*AT))[1]
    page.locator(".card .face").nth(1).click()
    expect(page.locator(".comparison tbody th").first).to_have_text(match.explain().parts[0].label)
    expect(page.locator(".comparison img").last).to_have_js_property("naturalWidth", 30)
    page.wait_for_url(f"**view={match.col_off + 15},{match.row_off + 15},*")


def test_downloads_and_copied_code(page, sample):
    visit(page, HOME + EXAMPLE)
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="GeoJSON").click()
    assert download.value.suggested_filename == "matches.geojson"
    expected = [match.scene_id for match in sample.layer.search(maps.lonlat(*AT))]
    assert list(geopandas.read_file(download.value.path()).scene_id) == expected
    page.get_by_role("button", name="SQL, Python").click()
    for language, text in {"SQL": "FROM landalike.search(", "Python": "db.layer('sample')"}.items():
        page.get_by_role("button", name=f"Copy the {language}").click()
        assert text in page.evaluate("navigator.clipboard.readText()")


def test_dropped_files_give_the_example_and_the_search_area(page, sample):
    example, area = box(100, 100, 160, 150), box(0, 200, 300, 400)
    visit(page, HOME)
    features = [{"type": "Feature", "geometry": shape, "properties": {}} for shape in (example, None)]
    drop(page, "example", "\ufeff" + json.dumps({"type": "FeatureCollection", "features": features}))
    expect_matches(page, sample.layer.search(example))
    drop(page, "within", json.dumps(area))
    expect_matches(page, sample.layer.search(example, within=area))
    drop(page, "example", "lon,lat")
    expect(page.get_by_role("alert")).to_contain_text("my.json is not GeoJSON")


def test_errors_can_be_read_and_recovered_from(page, sample):
    visit(page, HOME + "&k=many")
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged; its k")
    lon, lat = maps.lonlat(*AT)
    for typed, said in {"Providence": "Type a longitude", f"{lat}, {lon}": "these look swapped"}.items():
        page.get_by_role("textbox", name="Longitude, latitude").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(said)
    page.get_by_role("textbox", name="Longitude, latitude").fill(f"{lat}°N {-lon}°W")
    page.keyboard.press("Enter")
    expect_matches(page, sample.layer.search((lon, lat)))
    expect(page.locator("#error")).to_be_hidden()


def test_the_keyboard_alone_picks_draws_and_opens(page, sample):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def tab_to(selector):
        for _ in range(40):
            press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    visit(page, "/#layer=sample&view={},{},0".format(*AT))
    tab_to("#map")
    expect(page.locator("#crosshair")).to_be_visible()
    press("Enter")
    expect_matches(page, sample.layer.search(maps.lonlat(*AT)))
    press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter", "Enter")  # the box tool
    for key, view in {"ArrowRight": "285,155", "ArrowDown": "285,235"}.items():
        press(key)
        page.wait_for_url(f"**view={view},0")
    press("Enter")
    expect_matches(page, sample.layer.search(box(*AT, 285, 235)))
    tab_to(".card .face")
    press("Enter")
    expect(page.locator(".comparison table")).to_be_visible()


def test_names_from_the_data_stay_text(page, awkward_names):
    visit(page, HOME)
    page.get_by_role("combobox", name="Layer").select_option(MARKUP)
    page.get_by_role("button", name="Pick a place for me").click()
    page.locator(".card .face").first.click()
    for part in ("#legend li", ".card .classes", ".comparison tbody th"):
        expect(page.locator(part).first).to_contain_text(MARKUP)
    visit(page, f"/#layer={quote(MARKUP + '?')}")
    expect(page.get_by_role("alert")).to_contain_text(MARKUP)
    assert not page.locator("img[src=x]").count()


def test_a_phone_shows_the_map_and_the_first_match_together(page):
    page.set_viewport_size({"width": 375, "height": 740})
    visit(page, HOME + EXAMPLE)
    for part in ("#toolbar", "#similarity", ".card >> nth=0", "#actions"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_the_street_map_lands_on_the_right_ground(page):
    """A stand-in answers for the street server, with tiles that are black to the west of the example."""
    lon, _ = maps.lonlat(*AT)

    def street_tile(route):
        zoom, x, _ = map(int, route.request.url.removesuffix(".png").split("/")[-3:])
        is_east = ((x + np.arange(256) / 256) / 2**zoom - 0.5) * 360 > lon
        Image.fromarray(np.tile(is_east, (256, 1))).save(file := io.BytesIO(), "PNG")
        route.fulfill(body=file.getvalue(), content_type="image/png")

    visit(page, HOME)
    page.route(f"{STREETS}/**", street_tile)
    page.locator("#legend").evaluate("legend => legend.open = true")
    page.get_by_role("checkbox", name="Street map").check()
    expect(page.locator(".leaflet-control-attribution")).to_contain_text("OpenStreetMap")
    page.wait_for_selector(".leaflet-streets-pane canvas:not(.leaflet-tile-loaded)", state="detached")
    for row in (20, 155, 380):  # the meridian leans on this grid
        col = min(range(395), key=lambda col: abs(maps.lonlat(col, row)[0] - lon))
        assert max(colour_at(page, col - 3, row)) < 100 < 160 < min(colour_at(page, col + 3, row))


def test_the_api_reference_works_offline(page, site):
    page.goto("/docs")
    expect(page.locator("#operations section")).to_have_count(len(site.get("openapi.json").json()["paths"]))
    section = page.locator("#operations section", has_text="/api/layers")
    section.get_by_text("Try it").click()
    section.get_by_role("button", name="Send").click()
    expect(section.locator("pre")).to_contain_text('200 { "layers"')


def test_an_empty_database_behind_a_token_says_what_to_do(page, url):
    with serving(url, Access(token="long enough to pass")) as site:
        page.goto(f"{site.base_url}?token=long+enough+to+pass")
        expect(page.get_by_text("No layers yet")).to_be_visible()
        assert page.url == site.base_url
