"""Stores and the products imported into them."""

from django.db import models


class Store(models.Model):
    name = models.CharField(max_length=100, unique=True)
    currency = models.CharField(max_length=3, blank=True)
    shop_url = models.URLField("address", blank=True)
    countries = models.JSONField("countries served", default=list, blank=True)
    shipping_cost = models.DecimalField(max_digits=14, decimal_places=2, null=True, blank=True)
    delivery_days = models.PositiveSmallIntegerField(null=True, blank=True)
    # An import writes a new generation of products, then moves this pointer to it.
    generation = models.PositiveIntegerField(default=0, editable=False)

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
    in_stock = models.BooleanField(null=True)
    digital = models.BooleanField(default=False)
    category = models.TextField(blank=True)
    brand = models.TextField(blank=True)
    rating = models.FloatField(null=True, blank=True)
    review_count = models.PositiveIntegerField(null=True, blank=True)
    gender = models.CharField(max_length=10, blank=True)
    age_group = models.CharField(max_length=10, blank=True)
    shipping = models.JSONField(default=list, blank=True)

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
