"""A browser without JavaScript, on Django's test client."""

from asgiref.sync import async_to_sync
from selectolax.lexbor import LexborHTMLParser

from giftgenius.runs.models import Run
from giftgenius.runs.runner import work_on

REQUEST = "My dad loves gardening and cooking, up to $60"


def html(response):
    return LexborHTMLParser(response.content.decode())


def texts(response, selector):
    return [" ".join(node.text().split()) for node in html(response).css(selector)]


def finish(run):
    async_to_sync(work_on)(run.id)
    run.refresh_from_db()
    return run


class Visitor:
    def __init__(self, client):
        self.client = client
        client.get("/")

    def begin(self, text=REQUEST, **fields):
        response = self.client.post("/", {"text": text, **fields})
        assert response.status_code == 302, texts(response, ".error, #problem")
        return Run.objects.get(id=response.url.split("/")[2])

    def ask(self, text=REQUEST, **fields):
        return finish(self.begin(text, **fields))

    def open(self, run, page=""):
        return self.client.get(f"/runs/{run.id}/{page}")

    def post(self, run, action, **fields):
        stamp = {"turn": run.turn} if run.is_running else {"revision": run.revision}
        return self.client.post(f"/runs/{run.id}/{action}/", stamp | fields)

    def do(self, run, action, **fields):
        response = self.post(run, action, **fields)
        assert response.status_code == 302, texts(response, ".error, #problem")
        return finish(run)

    def editor_values(self, run):
        page = html(self.open(run, "edit/"))
        values = {
            field.attributes["name"]: field.attributes.get("value") or ""
            for field in page.css(".field input")
        }
        values |= {
            box.attributes["name"]: box.text().strip() for box in page.css(".field textarea")
        }
        for field in page.css(".field select"):
            values[field.attributes["name"]] = (
                field.css_first("[selected]").attributes["value"] or ""
            )
        return values

    def edit(self, run, **changes):
        self.do(run, "edit", **self.editor_values(run) | changes)
        return run.load_state().profile
