"""What the tests of puri's pages share: one browser for a class, with the helpers of looks.js in each page."""

from pathlib import Path

from browser import Browser
from harness import PuriTest, needs

PHONE, DESKTOP = 360, 1280
LOOKS = (Path(__file__).parent / "looks.js").read_text()


@needs("chromium")
class PageTest(PuriTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)
        cls.browser.call("Page.addScriptToEvaluateOnNewDocument", source=LOOKS)
