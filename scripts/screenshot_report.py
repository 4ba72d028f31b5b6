"""Take the README's pictures of a report: its first screen, and one trace's timeline.

python scripts/screenshot_report.py reports/example.html
"""

from __future__ import annotations

import json
import shutil
import zlib
from base64 import b64decode
from pathlib import Path
from urllib.parse import urlencode

import click
from playwright.sync_api import FloatRect, Page, sync_playwright

IMAGES = Path(__file__).parent.parent / "docs" / "images"
WIDTH = 1280
MARGIN = 10
MOST_CALLS = 12
"""More calls than this leave no room for the tasks' titles."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-pings"]


def traces(page: Page) -> list[str]:
    """The scenarios with a timeline. First is the one with the most to draw, whoever wins it."""
    shows: dict[str, tuple[int, bool, int, bool, int]] = {}
    packed = b64decode(page.locator("#data").text_content() or "")
    _, *scenarios = map(json.loads, zlib.decompress(packed).splitlines())
    for name, case in ((each["id"], case) for each in scenarios for case in each["records"]):
        if calls := case.get("calls"):
            backends = shows.get(name, (0,))[0] + 1
            rewards = len({call["reward"] for call in calls})
            fits, batched = len(calls) <= MOST_CALLS, calls[-1]["batch"] < len(calls)
            shows[name] = (backends, fits, rewards, batched, len(calls))
    return sorted(sorted(shows), key=shows.__getitem__, reverse=True)


def picture(page: Page, first: str, last: str, path: Path) -> None:
    """From the top of one element to the bottom of another."""
    top = page.locator(first).evaluate("node => node.getBoundingClientRect().top")
    bottom = page.locator(last).evaluate("node => node.getBoundingClientRect().bottom")
    top = max(0, top - MARGIN)
    area: FloatRect = {"x": 0, "y": top, "width": WIDTH, "height": bottom + MARGIN - top}
    page.screenshot(path=path, full_page=True, clip=area)
    click.echo(path)


@click.command(help=__doc__)
@click.argument("report", type=click.Path(exists=True, path_type=Path))
@click.option("--scenario", help="The trace to draw. Default: the one with the most to show.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=IMAGES)
def main(report: Path, scenario: str | None, out: Path) -> None:
    file = report / "index.html" if report.is_dir() else report
    if not file.is_file() or b'id="data" type="application/octet' not in file.read_bytes():
        raise click.ClickException(
            f"{file} is no report of this version.\nGive its HTML file, or its folder."
        )
    if not (chromium := shutil.which("chromium")):
        raise click.ClickException("There is no chromium on PATH.\nInstall it.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = browser.new_page(viewport={"width": WIDTH, "height": 900}, color_scheme="light")
        page.goto(address := file.resolve().as_uri())
        page.wait_for_selector("html.ready")
        if not (names := [name for name in traces(page) if scenario in (None, name)]):
            raise click.ClickException("There is no such timeline.\nUse a scenario with a trace.")
        picture(page, ".top", ".card:has(.board) >> nth=0", out / "report.png")
        page.goto(f"{address}#case?{urlencode({'id': names[0]})}")
        page.wait_for_selector(".timeline")
        picture(page, ".scenario", ".timeline", out / "timeline.png")


if __name__ == "__main__":
    main()
