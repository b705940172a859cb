"""The page of a program's steps, and the frame that it shares with the built-in explanations, in a browser."""

from harness import ROOT
from page_harness import DESKTOP, PHONE, PageTest

PATHS = """\
def ways(n):
    dp = [[1] * n for _ in range(n)]
    for y in range(1, n):
        for x in range(1, n):
            dp[y][x] = dp[y - 1][x] + dp[y][x - 1]
    return dp[n - 1][n - 1]
n = int(input())
print("ways:", ways(n))
"""
SHAPES = """\
import collections, heapq
class Node:
    def __init__(self, value, left=None, right=None): self.value, self.left, self.right = value, left, right
class Link:
    def __init__(self, value, rest=None): self.value, self.rest = value, rest
tree, chain, waiting, heap = Node(4, Node(2), Node(7)), Link(1, Link(2)), collections.deque("ab"), [5]
heapq.heappush(heap, 3)
names = {input(): 2 ** 70}
items, low, high = [10, 20, 30], 0, 3
middle = (low + high) // 2
print(items[middle], *names)
"""
# The fault is at the far end of a wide line, far down.
WIDE = ("n = int(input().split()[0])\n" + "n += 0\n" * 60 + "a_name_that_is_long = another_name_that_is_as_long = n\n"
        "print(a_name_that_is_long - another_name_that_is_as_long + another_name_that_is_as_long + 1)\n")


class StepsPage(PageTest):
    def page(self, source, text, *words):
        self.write("a.py", source)
        return self.write("page.html", self.puri("explain", "a.py", "--html", "-", *words, stdin=text).stdout)

    def why(self, source, *words):
        self.write("a.py", source)
        return self.write("page.html", self.puri("why", "a.py", *words, "--seed", 1, "--html", "-", status=1).stdout)

    def texts(self, selector):
        return self.browser.value(f"[...document.querySelectorAll({selector!r})].map((e) => e.textContent)")

    def click(self, selector):
        self.browser.value(f"document.querySelector({selector!r}).click()")

    def slide_to(self, step):
        self.browser.value(f"{{ const slider = document.querySelector('.run input'); slider.value = {step};"
                           "slider.dispatchEvent(new Event('input')); }")

    def line(self):
        return int(self.texts(".now .number")[0])

    def test_a_table_shows_the_cells_just_read_and_written_and_leads_back_from_them(self):
        self.browser.open(self.page(PATHS, "3\n"))
        self.browser.press("ArrowRight")
        self.assertEqual(self.line(), 7)
        self.click(".lines > :nth-child(5)")
        for _ in range(3):
            self.click(".facts .jump:last-child")
        self.assertEqual((self.line(), self.texts(".grid .written"), self.texts(".grid .read")), (5, ["6"], ["3", "3"]))
        self.assertEqual([text for text in self.texts(".grid .pointer") if text], ["x n-1↓", "y n-1→"])
        self.assertEqual(self.texts(".calls li"), ["ways(n=3)line 5"])
        self.click(".grid .read")
        self.assertEqual(self.texts(".chip.written"), ["dp[1][2] = 3"])
        self.click(".chip.read:nth-last-child(2)")
        self.assertEqual(self.line(), 2)
        self.click(".undo")
        self.click("[data-name=dp] .jump:last-child")
        self.assertEqual(self.texts(".chip.written"), ["dp[2][1] = 3"])
        self.slide_to(999)
        self.assertEqual((self.texts(".printed"), self.texts(".chip.read")[-1]), (["ways: 6\n"], "ways(…) = 6"))
        self.assertEqual((self.browser.complaints(), len(self.browser.requests())), ([], 1))

    def test_pictures_are_readable_on_a_phone_and_text_stays_text(self):
        text = "</script><img src=x>"
        for lang, scheme in [("en", "light"), ("ko", "dark")]:
            self.browser.open(self.page(SHAPES, text + "\n", "--lang", lang), PHONE, scheme)
            self.slide_to(999)
            self.assertEqual(self.texts("[data-name=tree] .children .cell"), ["2", "7"])
            self.assertEqual(self.texts("[data-name=heap] .tree .cell"), ["3", "5"])
            self.assertEqual(self.texts(".chain"), ["1→2→None"])
            self.assertEqual(self.texts("[data-name=waiting] .cell"), ["a", "b"])
            self.assertEqual(self.texts("[data-name=items] .pointer"), ["↑low", "↑middle", "", "↑high"])
            self.assertEqual(self.texts("[data-name=names] .entry > *"), [f'"{text}"', str(2 ** 70)])
            self.assertEqual(self.browser.value("[tiny(), faint(), document.images.length]"), [[], [], 0])
            self.assertLessEqual(self.browser.value("document.documentElement.scrollWidth"), PHONE)
            self.assertEqual(self.browser.complaints(), [])

    def test_without_scripts_it_is_the_source_and_the_table(self):
        self.browser.open(self.page(PATHS, "2\n"), scripts=False)
        shown = self.browser.value("document.body.innerText")
        self.assertIn("def ways(n):", shown)
        self.assertIn('prints "ways: 2"', shown)

    def test_ten_thousand_steps_make_a_small_page(self):
        page = self.page(PATHS.replace("x - 1]", "x - 1] % 7"), "71\n")
        self.assertLess(page.stat().st_size, 3_000_000)
        self.browser.open(page)
        self.slide_to(9000)
        self.assertRegex(self.texts(".count")[0], r"^Step 9001 of (99|10\d)\d\d$")

    def test_the_page_of_why_opens_at_the_wrong_word_and_shows_the_edit_on_a_phone(self):
        self.write("ref.py", "print(input())\n")
        page = self.why(WIDE, "--ref", "ref.py", "--spec", "n:1..40", "--tests", 40)
        self.browser.open(page, PHONE)
        self.assertEqual((self.line(), self.texts(".printed mark")), (63, ["2"]))
        self.assertIn('here it printed "2', self.texts(".landmark")[1])

        self.click("summary")
        self.browser.value("document.querySelector('.edit').scrollIntoView()")
        self.assertEqual(set(self.browser.value("inView('.edit del, .edit ins')")), {True})
        self.assertEqual(self.browser.value("clipped('.edit')"), [])

    def test_the_link_of_a_later_suspect_shows_its_line_in_a_listing_scrolled_sideways(self):
        self.write("ref.py", "print(input())\n")
        source = "n = int(input())  # " + "wide " * 60 + "\nif n == 7: n += 1\nif n == 20: n -= 1\nprint(n)\n"
        self.browser.open(self.why(source, "--ref", "ref.py", "--spec", "n:1..40", "--tests", 100), PHONE)
        link = "li:nth-child(2) > a"
        number = self.texts(link)[0].split(":")[1]
        self.browser.value("document.querySelector('.listing').scrollLeft = 200")
        self.click(link)
        self.assertEqual(self.browser.value(f"inView('#line-{number} .number')"), [True])
        marked = self.browser.value("[...document.querySelectorAll('.suspect')]"
                                    ".filter((e) => getComputedStyle(e).backgroundColor === 'rgb(255, 208, 77)')"
                                    ".map((e) => e.id)")
        self.assertEqual(marked, [f"line-{number}"])

    def test_an_arrow_key_scrolls_a_wide_listing_and_steps_nothing(self):
        page = self.why("print(int('!'))  # " + "wide " * 60 + "\n", "--problem", "wheel", "--tests", 5)
        self.browser.open(page)
        self.browser.value("document.querySelector('.listing').scrollIntoView({block: 'center'})")
        self.browser.click_at(self.browser.middle(".listing"))
        state = "[scrollY, ...[...document.querySelectorAll('input')].map((slider) => slider.value)]"
        before = self.browser.value(state)
        self.browser.call("Input.dispatchKeyEvent", type="keyDown", key="ArrowRight", windowsVirtualKeyCode=39)
        self.wait_for(lambda: self.browser.value("document.querySelector('.listing').scrollLeft") > 0)
        self.assertEqual((self.browser.value(state), len(before)), (before, 3))

    def test_next_after_all_steps_gives_the_step_being_read(self):
        sample = ROOT / "src/classics/wheel/assets/sample2.in"
        page = self.write("page.html", self.puri("explain", "wheel", sample, "--html", "-").stdout)
        for width in (DESKTOP, PHONE):
            self.browser.open(page, width)
            self.click(".all")
            self.browser.value("document.querySelectorAll('.step')[4].scrollIntoView(); scrollBy(0, -100)")
            self.browser.click_at(self.browser.middle(".next"))
            self.assertEqual(self.texts(".current .count"), ["Step 5 of 7"])
            self.assertEqual(self.browser.value("inView('.next, .current .count')"), [True, True])
