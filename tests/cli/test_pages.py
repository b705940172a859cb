"""The pages of `explain` and `check`, in a browser."""

import json

from harness import ROOT
from page_harness import DESKTOP, PHONE, PageTest

SAMPLES = {"wheel": "sample2.in", "messi": "sample3.in", "shuffle": "sample1.in"}
CUT = "1\n\n1\n" + " ".join(map(str, [*range(2, 53), 1])) + "\n1\n"


class Pages(PageTest):
    def page(self, problem, lang="en"):
        path = self.folder / f"{problem}.{lang}.html"
        self.puri("explain", problem, ROOT / "src/classics" / problem / "assets" / SAMPLES[problem], "--html", path,
                  "--lang", lang)
        return path

    def explained(self, problem, text, lang="en"):
        return self.write("page.html", self.puri("explain", problem, "--html", "-", "--lang", lang, stdin=text).stdout)

    def checked(self, source, text, reference="print(input())"):
        self.write("a.py", source)
        self.write("tests/1.in", text)
        self.write("tests/1.out", self.puri("run", self.write("ref.py", reference), "tests/1.in").stdout)
        return self.write("page.html", self.puri("check", "a.py", "--problem", "./tests", "--html", "-",
                                                 status=1).stdout)

    def texts(self, selector):
        return self.browser.value(f"[...document.querySelectorAll({selector!r})].map((e) => e.textContent)")

    def shown(self):
        """The numbers of the steps that can be seen."""
        return self.browser.value(
            "[...document.querySelectorAll('.step')]"
            ".flatMap((s, i) => s.checkVisibility({visibilityProperty: true}) ? [i] : [])")

    def click(self, name):
        self.browser.value(f"document.querySelector('.{name}').click()")

    def assert_readable(self):
        """In every step: no text under 12 px or of low contrast, and no word or number over two lines."""
        self.click("all")
        self.assertEqual(self.browser.value("[tiny(), faint(), broken()]"), [[], [], []])
        self.assertTrue(self.browser.value("document.documentElement.scrollWidth <= innerWidth"))

    def test_every_page_steps_to_its_answer_on_a_phone_with_no_error_or_request(self):
        for problem, sample in SAMPLES.items():
            for lang in ("en", "ko"):
                with self.subTest(problem=problem, lang=lang):
                    page = self.page(problem, lang)
                    self.browser.open(page, width=PHONE)
                    for step in range(self.browser.value("document.querySelectorAll('.step').length")):
                        self.assertEqual(self.shown(), [step])
                        self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), PHONE)
                        self.click("next")
                    answer = (ROOT / "src/classics" / problem / "assets" / sample).with_suffix(".ans").read_text()
                    self.assertEqual(self.browser.value("document.querySelector('.current pre').textContent"), answer)
                    self.assertEqual(self.browser.complaints(), [])
                    self.assertEqual(self.browser.requests(), [page.as_uri()])
                    self.assert_readable()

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

    def test_the_arrow_leads_from_a_cards_old_place_to_its_new(self):
        self.browser.open(self.explained("shuffle", CUT, "ko"), width=PHONE)
        self.click("next")
        self.assertEqual(self.texts(".current .move > *"), ["3♣\ufe0eold[2]", "→", "3♣\ufe0enew[1]"])
        old, arrow, new = (self.browser.middle(f".current .move > :nth-child({i})") for i in (1, 2, 3))
        self.assertEqual(old["y"], new["y"])
        self.assertTrue(old["x"] < arrow["x"] < new["x"])
        self.assertEqual(self.texts(".current .deck :has(> .followed)"), ["3♣\ufe0e2", "3♣\ufe0e1"])
        self.assert_readable()

    def test_long_numbers_stay_whole_and_clear(self):
        for digits, lang, width, scheme in [(23, "ko", PHONE, "light"), (1000, "en", PHONE, "dark"),
                                            (1000, "ko", DESKTOP, "light")]:
            with self.subTest(digits=digits, lang=lang):
                self.browser.open(self.explained("messi", "8" * digits, lang), width, scheme)
                self.assert_readable()

    def test_both_spins_of_a_clash_are_in_view(self):
        start = "4 40\n" + "4 A\n" * 30 + "5 B\n" + "4 B\n" * 8
        for last, spins, letters in [("8 C", ['spin 39, "4 B": slot 0', 'spin 40, "8 C": slot 0'], ["C", "B≠C"]),
                                     ("7 B", ['spin 39, "4 B": slot 3', 'spin 40, "7 B": slot 0'], ["B"] * 3)]:
            self.browser.open(self.explained("wheel", start + last), width=PHONE)
            self.browser.press("ArrowRight")
            self.assertEqual(self.texts(".current pre")[0].splitlines()[1:], spins)
            self.assertEqual(self.texts(".current .clash text, .current text.bad"), letters)
            self.assertEqual(self.browser.value("inView('.current pre')"), [True])
            self.assert_readable()

    def test_print_has_every_step_and_the_whole_answer_in_dark_ink(self):
        self.browser.open(self.page("shuffle"), width=700, scheme="dark", media="print")
        self.assertEqual(self.shown(), [0, 1, 2, 3])
        self.assertEqual(self.browser.value("clipped('pre')"), [])
        self.assertEqual(self.browser.value("getComputedStyle(document.body).color"), "rgb(31, 36, 51)")

    def test_next_stays_under_the_pointer(self):
        page = self.page("shuffle")
        for width, scroll in [(DESKTOP, "{block: 'end'}"), (PHONE, "{block: 'center'}"), (PHONE, "{block: 'start'}")]:
            self.browser.open(page, width)
            self.browser.value(f"document.querySelector('.next').scrollIntoView({scroll}); scrollBy(0, 100)")
            pointer = self.browser.middle(".next")
            height = self.browser.value("document.body.offsetHeight")
            for step in (1, 2, 3):
                self.browser.click_at(pointer)
                self.assertEqual((self.shown(), self.browser.middle(".next")), ([step], pointer))
                self.assertEqual(self.browser.value("document.body.offsetHeight"), height)
            self.click("play")
            self.assertEqual(self.browser.middle(".next"), pointer)

    def test_the_keys_the_slider_and_back_agree(self):
        def assert_at(step):
            self.assertEqual((self.shown(), self.browser.value("document.querySelector('input').valueAsNumber")),
                             ([step], step))

        self.browser.open(self.page("wheel"))
        self.browser.click_at(slider := self.browser.middle("input"))
        self.browser.click_at({**slider, "x": slider["x"] + 20})
        assert_at(4)
        self.browser.press("ArrowRight")
        assert_at(5)
        self.browser.load("Page.navigate", url="about:blank")
        self.browser.back()
        assert_at(5)
        self.browser.press("ArrowLeft")
        self.browser.load("Page.reload")
        assert_at(4)

    def test_a_long_input_can_be_copied_and_downloaded_whole(self):
        text = " ".join(map(str, range(3000))) + '\n\t"><script>alert(1)</script> 100% #한글, \n' * 300
        self.browser.open(self.checked("print(0)", text))
        self.browser.call("Page.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        self.browser.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.browser.call("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.assertEqual(self.texts(".excerpt:has(a) h2"), ["input", "expected"])
        self.browser.click_at(self.browser.middle(".copy"))
        self.wait_for(lambda: self.texts(".copy")[0] != "Copy all")
        self.assertEqual(self.browser.value("navigator.clipboard.readText()"), text)
        self.browser.click_at(self.browser.middle("a[download]"))
        saved = self.folder / "input.txt"
        self.wait_for(lambda: saved.exists() and saved.read_text() == text)
        self.assertEqual(self.browser.value("document.scripts.length"), 1)

    def test_a_late_difference_is_in_view_and_no_line_is_clipped(self):
        above = "for _ in range(50): print(*range(40))\n"
        page = self.checked(above + "print(input().replace('2900', '<b>'))", " ".join(map(str, range(3000))) + "\n",
                            above + "print(input())")
        for width in (DESKTOP, PHONE):
            self.browser.open(page, width)
            self.assertEqual(self.texts("mark"), ["2900", "<b>"])
            if width == PHONE:
                self.browser.value("document.querySelector('.compared').scrollIntoView()")
            self.assertEqual(self.browser.value("inView('mark')"), [True, True])
            self.assertTrue(self.browser.value(
                "[...document.querySelectorAll('html, pre')].every((e) => e.scrollWidth <= e.clientWidth)"))
        self.browser.open(page, scripts=False)
        self.assertFalse(self.browser.value(
            "[...document.querySelectorAll('.compared')].some((e) => e.scrollHeight > e.clientHeight)"))

    def test_the_hint_comes_before_the_debug_output(self):
        source = "import sys\nfor i in range(1000): print('debug', i, file=sys.stderr)\nprint(1 // 0)\n"
        self.browser.open(self.checked(source, "1\n"), width=PHONE)
        self.assertEqual(self.texts("h2")[0], "hints")
        self.assertTrue(self.browser.value("inView('li')")[0])
        self.assertEqual(self.browser.value("broken()"), [])

    def test_a_dash_is_standard_output(self):
        page = self.checked("print(0)", "1\n").read_text()
        self.assertTrue(page.startswith("<!doctype html>") and page.endswith("</html>\n"))
        both = self.puri("check", "a.py", "--problem", "./tests", "--html", "-", "--json", status=1).stdout
        self.assertEqual(json.loads(both.splitlines()[-1])["verdict"], "WA")
        self.assertFalse((self.folder / "-").exists())
