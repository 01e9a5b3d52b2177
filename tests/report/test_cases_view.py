import pytest
from playwright.sync_api import expect

import memtrap
from support.cases import REMARK, faulty, make_case


@pytest.mark.parametrize("instead", [None, "We painted the kitchen."])
def test_the_page_marks_the_correction_of_a_case(cli, visit, instead):
    make_case(cli, instead=instead)
    page = visit(memtrap.retrieve(faulty(), benchmark="cases", workers=0))
    expect(page.locator("#detail .tag.deciding")).to_have_count(1)
    expect(page.locator("#detail").get_by_text(REMARK)).to_be_visible()
