import asyncio

from giftgenius import lifecycle
from giftgenius.catalog.search import embedding
from giftgenius.runs.dispatch import dispatcher


def test_a_server_with_workers_fetches_the_model_that_it_reads_with(db, settings, monkeypatch):
    settings.GIFTGENIUS_WORKERS = True
    monkeypatch.setattr(dispatcher, "loop", None)
    monkeypatch.setattr("giftgenius.catalog.rates.load_rates", lambda: None)
    downloads = []
    monkeypatch.setattr(embedding, "load_model", lambda *, download: downloads.append(download))

    async def serve():
        lifecycle.start()
        async with asyncio.timeout(30):
            while not downloads:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    asyncio.run(serve())
    assert downloads == [True]
