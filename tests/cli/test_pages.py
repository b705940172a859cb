from browser import Browser
from harness import ROOT, PuriTest, needs

SAMPLES = {"wheel": "sample2.in", "messi": "sample3.in", "shuffle": "sample1.in"}


@needs("chromium")
class Pages(PuriTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def page(self, problem, lang="en"):
        path = self.folder / f"{problem}.{lang}.html"
        self.puri("explain", problem, ROOT / "src/problems" / problem / "assets" / SAMPLES[problem], "--html", path,
                  "--lang", lang)
        return path

    def shown(self):
        """The numbers of the steps that can be seen."""
        return self.browser.value(
            "[...document.querySelectorAll('.step')].flatMap((s, i) => s.offsetHeight ? [i] : [])")

    def click(self, name):
        self.browser.value(f"document.querySelector('.{name}').click()")

    def test_every_page_steps_to_its_answer_on_a_phone_with_no_error_or_request(self):
        for problem, sample in SAMPLES.items():
            for lang in ("en", "ko"):
                with self.subTest(problem=problem, lang=lang):
                    page = self.page(problem, lang)
                    self.browser.open(page, width=360)
                    for step in range(self.browser.value("document.querySelectorAll('.step').length")):
                        self.assertEqual(self.shown(), [step])
                        self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), 360)
                        self.click("next")
                    answer = (ROOT / "src/problems" / problem / "assets" / sample).with_suffix(".ans").read_text()
                    self.assertEqual(self.browser.value("document.querySelector('.current pre').textContent"), answer)
                    self.assertEqual(self.browser.complaints(), [])
                    self.assertEqual(self.browser.requests(), [page.as_uri()])

    def test_keys_and_buttons(self):
        self.browser.open(self.page("wheel"))
        for key, step in [("ArrowLeft", 0), ("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1)]:
            self.browser.press(key)
            self.assertEqual(self.shown(), [step])
        self.click("previous")
        self.assertEqual(self.shown(), [0])
        self.click("all")
        self.assertEqual(self.shown(), list(range(8)))

    def test_play_goes_on_by_itself_and_stops_at_the_end(self):
        self.browser.open(self.page("shuffle"))
        self.click("next")
        self.click("play")
        self.assertEqual(self.browser.value("document.querySelector('.play').textContent"), "Pause")
        self.browser.value("new Promise((done) => setTimeout(done, 3100))")
        self.assertEqual(self.shown(), [3])
        self.assertEqual(self.browser.value("document.querySelector('.play').textContent"), "Play")

    def test_without_scripts_it_reads_from_top_to_bottom(self):
        self.browser.open(self.page("wheel"), scripts=False)
        self.assertEqual(self.shown(), list(range(8)))
        self.assertEqual(self.browser.value("document.querySelector('.controls').offsetHeight"), 0)

    def test_light_and_dark(self):
        page = self.page("messi")
        for scheme, colour in [("light", "rgb(245, 243, 238)"), ("dark", "rgb(18, 21, 29)")]:
            self.browser.open(page, scheme=scheme)
            self.assertEqual(self.browser.value("getComputedStyle(document.body).backgroundColor"), colour)
