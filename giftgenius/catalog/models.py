"""Stores and the products imported into them."""

from decimal import Decimal

from django.core.validators import MinValueValidator, URLValidator
from django.db import models
from django.utils import timezone


class FeedKind(models.TextChoices):
    """What is at a feed's address. It is blank until an import has found out."""

    FILE = "file"
    SHOPIFY = "shopify", "Shopify shop"
    WOOCOMMERCE = "woocommerce", "WooCommerce shop"


class Store(models.Model):
    name = models.CharField(max_length=100, unique=True)
    currency = models.CharField(max_length=3, blank=True)
    shop_url = models.URLField("address", blank=True, validators=[URLValidator(["http", "https"])])
    countries = models.JSONField("countries served", default=list, blank=True)
    shipping_cost = models.DecimalField(
        max_digits=14, decimal_places=2, null=True, blank=True, validators=[MinValueValidator(0)]
    )
    delivery_days = models.PositiveSmallIntegerField("days to deliver", null=True, blank=True)
    # Heading -> field, as staff last matched them. Commands and feeds use it too.
    mapping = models.JSONField(default=dict, editable=False)
    # Made for an upload that nobody has confirmed yet, and deleted if nobody does.
    provisional = models.BooleanField(default=False, db_default=False, editable=False)

    feed_url = models.TextField("feed address", blank=True)  # may hold a secret
    feed_kind = models.CharField(
        max_length=12, choices=FeedKind, blank=True, db_default="", default="", editable=False
    )
    feed_hours = models.PositiveSmallIntegerField(
        "hours between refreshes", default=6, validators=[MinValueValidator(1)]
    )
    feed_due_at = models.DateTimeField(default=timezone.now, editable=False)

    # An import writes a new generation of products, then moves this pointer to it.
    generation = models.PositiveIntegerField(default=0, editable=False)
    last_generation = models.PositiveIntegerField(default=0, editable=False)  # the last begun
    written_at = models.DateTimeField(null=True, editable=False)  # when an import last added rows

    def __str__(self) -> str:
        return self.name


class Product(models.Model):
    """One generation's copy of a product: live while `generation` equals its store's."""

    store = models.ForeignKey(Store, on_delete=models.CASCADE, related_name="products")
    generation = models.PositiveIntegerField()
    key = models.CharField(max_length=255)  # the shop's own id, the same in every import
    title = models.TextField()
    description = models.TextField(blank=True)
    price = models.DecimalField(max_digits=15, decimal_places=3)
    currency = models.CharField(max_length=3)
    sale_price = models.DecimalField(max_digits=15, decimal_places=3, null=True, blank=True)
    sale_starts = models.DateTimeField(null=True, blank=True)
    sale_ends = models.DateTimeField(null=True, blank=True)
    image_url = models.TextField(blank=True)
    purchase_url = models.TextField()
    cart_url = models.TextField(blank=True, db_default="", default="")
    # The fields that the store's currency or address completed, and that follow a correction.
    borrowed = models.CharField(max_length=60, blank=True, db_default="", default="")
    in_stock = models.BooleanField(null=True)
    # The database's own defaults let the previous release import during a rolling upgrade.
    back_order = models.BooleanField(default=False, db_default=False)  # sold, but not yet there
    available_on = models.DateField(null=True, blank=True)  # when a back order can be sent
    expires_at = models.DateTimeField(null=True, blank=True)
    adult = models.BooleanField(default=False, db_default=False)
    condition = models.CharField(max_length=12, blank=True, db_default="", default="")  # "" is new
    digital = models.BooleanField(default=False)
    category = models.TextField(blank=True)
    brand = models.TextField(blank=True)
    rating = models.FloatField(null=True, blank=True)
    review_count = models.PositiveIntegerField(null=True, blank=True)
    gender = models.CharField(max_length=10, blank=True)
    age_group = models.CharField(max_length=10, blank=True)
    shipping = models.JSONField(default=list, blank=True)
    handling_days = models.PositiveSmallIntegerField(null=True, blank=True)
    # What the file gave in words that couldn't be read, such as "cost", "days" or "stock".
    unclear = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["store", "generation", "key"], name="one_row_per_key")
        ]

    def __str__(self) -> str:
        return self.title


class HiddenProduct(models.Model):
    """Kept apart from the product's row, so that it outlasts imports."""

    store = models.ForeignKey(Store, on_delete=models.CASCADE, related_name="hidden")
    key = models.CharField(max_length=255)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["store", "key"], name="hidden_once")]

    def __str__(self) -> str:
        return self.key


class ExchangeRate(models.Model):
    """Staff's own rate, which comes before the built-in one."""

    currency = models.CharField(max_length=3, unique=True)
    per_dollar = models.DecimalField(
        "what one US dollar buys",
        max_digits=14,
        decimal_places=4,
        validators=[MinValueValidator(Decimal("0.01"))],
    )
    updated_at = models.DateTimeField("set", auto_now=True)

    def __str__(self) -> str:
        return self.currency


class Import(models.Model):
    """One attempt to replace a store's products, and how it went."""

    class Status(models.TextChoices):
        READING = "reading", "Reading the file"
        INCOMPLETE = "incomplete", "Needs your help"
        READY = "ready", "Ready to confirm"
        HELD = "held", "Held for you to check"
        WRITING = "writing", "Saving the products"
        INDEXING = "indexing", "Preparing search"
        DONE = "done", "Imported"
        FAILED = "failed", "Failed"
        DISCARDED = "discarded", "Discarded"

    WORKING = (Status.READING, Status.WRITING, Status.INDEXING)
    WAITING = (Status.INCOMPLETE, Status.READY, Status.HELD)

    # None once a discarded upload has taken its provisional store with it.
    store = models.ForeignKey(Store, on_delete=models.CASCADE, related_name="imports", null=True)
    source = models.CharField(max_length=255)
    unattended = models.BooleanField(default=False, db_default=False)  # nobody saw a preview
    status = models.CharField(max_length=10, choices=Status, default=Status.READING)
    percent = models.PositiveSmallIntegerField(default=0)  # of the present status's work
    problem = models.TextField(blank=True)
    # These five pass to the store when the import succeeds.
    feed_url = models.TextField(blank=True, db_default="", default="")
    feed_kind = models.CharField(max_length=12, blank=True, db_default="", default="")
    currency = models.CharField(max_length=3, blank=True)
    shop_url = models.URLField(blank=True)
    mapping = models.JSONField(default=dict)
    columns = models.JSONField(default=list)
    summary = models.JSONField(default=dict)
    skipped = models.JSONField(default=list)
    created_at = models.DateTimeField("started", auto_now_add=True)
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.source

    @property
    def target(self) -> Store:
        """Its store, which every import has until it is discarded."""
        if self.store is None:
            raise Store.DoesNotExist
        return self.store


class UploadPart(models.Model):
    """A piece of an uploaded file, in the database because a worker elsewhere may read it."""

    upload = models.ForeignKey(Import, on_delete=models.CASCADE, related_name="parts")
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Part of import {self.upload_id}"
