import html
import re

from mkrules.web.factory import create_app


def test_a_crawl_finds_no_broken_link(sample_library):
    client, game = create_app(sample_library.settings).test_client(), sample_library.game()
    seen, queue, visits = {"/"}, ["/"], {}
    while queue:
        address = queue.pop()
        reply = client.get(address)
        assert reply.status_code == 200, address
        for link in re.findall(r'(?:href|src)="(?:http://localhost)?(/[^"]*)"', reply.text):
            link = html.unescape(link)
            # Pairs, depths and twins run to tens of thousands of one pattern: a sample will do.
            pattern = re.search(r"^/api/v1/\w+|^/interactions|/chain|^/\?q=|^/search", link)
            if link not in seen and not (pattern and visits.get(pattern[0], 0) > 150):
                visits[pattern and pattern[0]] = visits.get(pattern and pattern[0], 0) + 1
                seen.add(link)
                queue.append(link)
    assert {f"/rulings/{id_}" for id_ in game.rulings} <= seen
    assert {f"/subjects/{slug}" for slug in game.subjects} <= seen


def test_the_examples_on_the_home_page_have_answers(client, game):
    for example in game.about.examples:
        answer = client.get("/api/v1/ask", query_string={"q": example}).json
        assert answer["status"] in ("answered", "inferred"), example


def test_a_disputed_ruling_shows_both_views(client, game):
    page = html.unescape(client.get("/?q=banner of fear q7").text)
    assert game.rulings["banner-of-fear-q7"].dissent in page


def test_a_subject_shows_facts_doubts_and_partners(client):
    page = client.get("/subjects/corrupted-priests").text
    assert '<a href="/subjects/vampiric">Vampiric</a> (not confirmed): ' in page
    assert "/interactions?a=corrupted-priests&amp;b=banner-of-fortitude" in page
    assert "Ultimate Edition" in page


def test_a_suggestion_keeps_the_rest_of_the_address(client):
    page = client.get("/sheet?with=krang&with=minotar").text
    assert "/sheet?with=krang&amp;with=Minotaur" in page


def test_a_sheet_has_each_rule_once_and_pairs_first(client):
    sheet = client.get("/api/v1/sheet?with=Earthquake&with=Demolish&with=Shadow").json
    ids = [r["id"] for group in sheet["between"] + sheet["each"] for r in group["results"]]
    assert ids[0] == "earthquake-q2"
    assert "basics-elusive" in ids and len(ids) == len(set(ids))


def test_reads_allow_cors(client):
    assert client.get("/api/v1/health").headers["Access-Control-Allow-Origin"] == "*"


def test_an_unknown_end_of_a_path_keeps_the_form_and_what_was_typed(client):
    reply = client.get("/path?from=Tremor&to=Shadwo")
    assert reply.status_code == 404 and "Nothing is called “Shadwo”" in reply.text
    assert 'value="Tremor"' in reply.text and "from=Tremor&amp;to=Shadow" in reply.text
