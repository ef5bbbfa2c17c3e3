import pytest

from bullscows import Page
from web.examples import EXTRA_RULES, FILE_RULES
from web.sites import SCRIPTS, export, plugin, rule_file
from web.visits import Visit, new_context


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built-in rule sets with some awkward ones, and a page that lays the engine open."""
    folder = tmp_path_factory.mktemp("web")
    probe = Page("probe", "For tests.", SCRIPTS / "probe.js")
    plugins = {"extras": plugin(rulesets=lambda: EXTRA_RULES, pages=lambda: [probe])}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BULLSCOWS_HOME", str(folder / "home"))
        return export(folder / "site", plugins, ["probe"], [rule_file(folder, FILE_RULES)])


@pytest.fixture
def visit(browser, site):
    """Opens a tab in a new profile, or `beside` another. No tab may ever report an error."""
    contexts, tabs = [], []

    def open_tab(
        path="index.html", *, at=site, script="", ready="#play input", beside=None, **options
    ):
        if beside is None:
            contexts.append(new_context(browser, **options))
        context = beside.page.context if beside else contexts[-1]
        tabs.append(Visit(context, at, path, script=script, ready=ready))
        return tabs[-1]

    yield open_tab
    for context in contexts:
        context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture(scope="module")
def probe(browser, site):
    """Evaluates a function of the page's engine modules and one argument."""
    context = new_context(browser, now=None)
    tab = Visit(context, site, "probe.html", ready="main")
    yield lambda code, argument=None: tab.page.evaluate(f"x => ({code})(probe, x)", argument)
    context.close()
