import re

import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as prose
from nbformat.v4 import new_output

from tests.browser import chromium, expect, watched_page
from w2v_helpers.plots.canvas import picture, subplots
from w2v_instructor.editions.slides import deck, ideas
from w2v_instructor.editions.source import lesson_sources
from w2v_instructor.editions.stored import after_setup, stored_lesson, write_text

SMALLEST_TEXT = 17  # pixels on a slide of 720
SMALLEST_FIGURE = 0.85  # of its size in the notebook

# Measures the boxes on the screen, without the sums that the deck itself uses.
FAULTS = """([smallestText, smallestFigure]) =>
  [...document.querySelectorAll(".slide")].flatMap((slide, i) => {
    const faults = new Set(), content = slide.querySelector(".content");
    if (!content.querySelector(".live, img") && !content.textContent.trim()) faults.add("empty");
    for (const element of content.querySelectorAll(":not(.live *)")) {
      const box = element.getBoundingClientRect();
      if (!box.width) continue;
      if (box.left < 0 || box.top < 50 || box.right > 1280 || box.bottom > 685)
        faults.add(`overflowing ${element.localName}`);
      const size = parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom;
      if (element.matches("p, li, td, pre, math") && size < smallestText)
        faults.add(`small ${element.localName}: ${size}`);
      const width = element.matches(".live") ? element.offsetWidth : element.getAttribute("width");
      if (element.matches(".live, img") && box.width / width < smallestFigure)
        faults.add(`small figure: ${box.width / width}`);
      if (element.matches(".live") && box.height < 50) faults.add("a figure did not start");
    }
    return [...faults].map((fault) => `slide ${i + 1}: ${fault}`);
  })"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def present(page, cells, folder, language="en"):
    page.goto(write_text(deck(cells, language), folder / "deck.html").as_uri())
    page.wait_for_selector(".slide.current")


def drawn(width, height):
    png, about = picture(subplots(width, height)[0], "Empty axes.")._repr_png_()
    output = new_output("display_data", {"image/png": png}, metadata={"image/png": about})
    return code("draw_axes(\n    x,\n)", outputs=[output])


def test_an_exercise_is_followed_by_its_solution_and_not_by_its_checks():
    stub = code(
        "def softmax(scores):\n    raise NotImplementedError", metadata={"tags": ["exercise"]}
    )
    checks = [code("check(softmax)"), code('# hint("softmax")'), code("softmax = use(softmax)")]
    task, solution, after = ideas([prose("Write it."), stub, *checks, code("softmax(x)")])
    assert (len(task.cells), len(after.cells)) == (2, 1)
    assert solution.is_solution and "exp" in solution.cells[0]
    assert len(ideas([prose("This is how to check."), checks[0]])[0].cells) == 2


def test_a_bug_is_set_before_it_is_solved():
    bug = code("def softmax(scores):\n    return scores", metadata={"tags": ["exercise"]})
    cells = [prose("A bug."), bug, code("softmax(x)"), prose("Mend it."), code("check(softmax)")]
    assert [idea.is_solution for idea in ideas([*cells, prose("Next.")])] == [0, 0, 1, 0]


def test_a_heading_starts_an_idea_wherever_it_stands():
    assert len(ideas([prose("So much for that.\n\n## Next\n\n```\n## not a heading\n```")])) == 2


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("source", lesson_sources(), ids=lambda path: path.stem)
def test_every_slide_fits_and_is_legible(browser, tmp_path, source, language):
    with watched_page(browser) as page:
        present(page, after_setup(stored_lesson(source, language)), tmp_path, language)
        assert page.evaluate(FAULTS, [SMALLEST_TEXT, SMALLEST_FIGURE]) == []


@pytest.mark.slow
def test_whatever_is_too_long_is_split_and_nothing_is_lost(browser, tmp_path):
    def numbered(pattern, start):
        return "\n".join(pattern.format(f"item{n}") for n in range(start, start + 60))

    printed = new_output("stream", text=numbered("{} " + "0" * 200, 180))
    cells = [
        prose("# Long\n\n" + numbered("1. {}", 0)),
        prose("| a |\n|---|\n" + numbered("| {} |", 60)),
        code(numbered("{} = 1", 120), outputs=[printed]),
    ]
    with watched_page(browser) as page:
        present(page, cells, tmp_path)
        assert page.evaluate(FAULTS, [SMALLEST_TEXT, SMALLEST_FIGURE]) == []
        items = re.findall(r"item\d+", page.locator("main").text_content())
        assert items == [f"item{n}" for n in range(240)]
        assert page.evaluate("[...document.querySelectorAll('ol')].at(-1).start") > 1


@pytest.mark.slow
def test_what_cannot_be_split_is_shrunk_and_the_check_says_so(browser, tmp_path):
    cells = [prose("# Big"), drawn(4, 14), prose("$$" + "x + " * 80 + "y$$")]
    with watched_page(browser) as page:
        present(page, cells, tmp_path)
        assert page.evaluate(FAULTS, [0, 0]) == []
        faults = " ".join(page.evaluate(FAULTS, [SMALLEST_TEXT, SMALLEST_FIGURE]))
        assert "slide 2: small figure" in faults and "slide 3: small math" in faults
        page.evaluate("document.querySelector('img').style.zoom = 1")
        assert "slide 2: overflowing img" in page.evaluate(FAULTS, [0, 0])


@pytest.mark.slow
def test_keys_buttons_and_the_address_turn_the_pages(browser, tmp_path):
    with watched_page(browser) as page:
        present(page, [prose("# One"), prose("Two"), prose("## Three")], tmp_path)
        number = page.locator("#number")
        for key, shown in [("Space", 2), ("End", 3), ("PageDown", 3), ("ArrowLeft", 2)]:
            page.keyboard.press(key)
            expect(number).to_have_text(f"{shown} / 3")
        page.reload()
        expect(number).to_have_text("2 / 3")
        page.get_by_label("Previous slide").click()
        expect(number).to_have_text("1 / 3")
        page.get_by_label("Go to a section").select_option(label="Three")
        expect(number).to_have_text("3 / 3")
        assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 3


@pytest.mark.slow
@pytest.mark.parametrize("question", ["**Predict:** what is it?", "**予想**してください。"])
def test_a_result_waits_for_the_prediction(browser, tmp_path, question):
    answer = code("1 + 1", outputs=[new_output("stream", text="2")])
    with watched_page(browser) as page:
        present(page, [prose(f"# One\n\n{question}"), answer, prose("Two")], tmp_path)
        expect(page.locator(".output")).to_be_hidden()
        page.keyboard.press("Space")
        expect(page.locator(".current .output")).to_be_visible()


@pytest.mark.slow
def test_a_figure_on_a_slide_is_alive_and_keeps_its_keys(browser, tmp_path):
    with watched_page(browser) as page:
        present(page, after_setup(stored_lesson(lesson_sources(["03"])[0], "en")), tmp_path)
        slide = page.locator(".slide", has=page.get_by_role("slider", include_hidden=True)).first
        number = slide.evaluate("slide => [...slide.parentNode.children].indexOf(slide) + 1")
        page.evaluate(f"location.hash = {number}")
        before = slide.locator(".live").screenshot()
        slide.get_by_role("slider").first.press("ArrowLeft")
        slide.get_by_role("slider").first.blur()
        assert slide.locator(".live").screenshot() != before
        assert page.url.endswith(f"#{number}")
        slide.get_by_role("slider").first.press("PageDown")
        assert page.url.endswith(f"#{number + 1}")
