"""Someone who labels `FILE` in a browser of their own."""

import json
from pathlib import Path

from support.command import harness
from support.pages import go

FILE = Path("mine.yaml")


class Labeller:
    def __init__(self, browser, name):
        self.name = name
        self.page = browser.new_page(viewport={"width": 1280, "height": 1400})
        sign = f"localStorage['plan-harness.reviewer'] = JSON.stringify('{name}')"
        # Chromium can lose a file's storage that is touched before the document is parsed.
        when_parsed = f"document.onreadystatechange = () => {{ {sign} }}"
        self.page.add_init_script(f"if (location.protocol === 'file:') {when_parsed}")
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.close()
        assert self.errors == []

    def rerun(self, fragment):
        """Writes the page for the file as it now stands, and opens it."""
        assert harness("label", "page", str(FILE), "--out", self.name).exit_code == 0
        self.page.goto("about:blank")
        self.page.goto(Path(self.name, "index.html").resolve().as_uri() + fragment)
        self.page.wait_for_selector("html.ready")
        return self.page

    def download(self):
        go(self.page, "#labels")
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Download").click()
        download.value.save_as("corrections.json")
        return json.loads(Path("corrections.json").read_text())["corrections"]

    def apply(self):
        self.download()
        return harness("label", "apply", "corrections.json", str(FILE))

    def open_file(self, data):
        """Returns what the page says of it."""
        Path("opened.json").write_bytes(data)
        go(self.page, "#labels")
        self.page.locator("#opened").evaluate("node => node.replaceChildren()")
        self.page.get_by_label("Open a draft").set_input_files("opened.json")
        return self.page.locator("#opened:not(:empty)").text_content()

    def open(self, *corrections):
        return self.open_file(json.dumps({"corrections": corrections}).encode())

    def open_draft(self):
        return self.open_file(harness("label", "draft", str(FILE), "-b", "offline").stdout.encode())
