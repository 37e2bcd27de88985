"""What staff do in the admin."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from giftgenius.catalog.feeds import refresh_due_feeds
from giftgenius.catalog.models import Import, Store

ADMIN = "/admin/catalog"


def upload(client, text, **fields):
    file = SimpleUploadedFile("products.csv", text.encode())
    fields = {"store": "Corner shop", "file": file} | fields
    return client.post(f"{ADMIN}/import/add/", fields, follow=True)


def press(client, action, record=None, **fields):
    page = f"{ADMIN}/import/{(record or Import.objects.last()).pk}/change/"
    return client.post(page, {"action": action, **fields}, follow=True).text


def edit_store(client, **changes):
    fields = Store.objects.values("id", "name", "currency", "shop_url", "feed_hours").get()
    return client.post(f"{ADMIN}/store/{fields['id']}/change/", fields | changes, follow=True).text


def refresh_again():
    Store.objects.update(feed_due_at=timezone.now())
    refresh_due_feeds()
