"""The questions that an upload asks."""

from collections import Counter
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from giftgenius.catalog.formats.limits import check_size
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.formats.shop_words import field_labels
from giftgenius.catalog.models import Import
from giftgenius.catalog.store_names import find_store
from giftgenius.catalog.store_settings import clean_currency, clean_feed_url, clean_shop_url

MAX_COLUMNS_SHOWN = 500  # Django accepts 1,000 fields in a request


class UploadForm(forms.Form):
    store = forms.CharField(
        max_length=100,
        widget=forms.TextInput({"list": "stores", "autocomplete": "off"}),
        help_text="Choose a store, or type the name of a new one.",
    )
    address = forms.CharField(
        label="Shop's address",
        required=False,
        max_length=2000,
        widget=forms.TextInput({"inputmode": "url", "autocomplete": "off"}),
        help_text="Of a WooCommerce or Shopify shop, or of a feed. Its products stay up to date.",
    )
    file = forms.FileField(label="Or a file", max_length=255, required=False)

    def __init__(
        self, *args: Any, may_add_store: bool, may_connect: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.may_add_store = may_add_store
        if not may_connect:
            del self.fields["address"]
            self.fields["file"].label, self.fields["file"].required = "File", True

    def clean(self) -> None:
        address, file = self.cleaned_data.get("address", ""), self.cleaned_data.get("file")
        if not (address or file or self.errors):
            self.add_error("file", "Give either an address or a file.")
        try:
            # Beside a file, the address only completes its links.
            self.cleaned_data["shop_url"] = clean_shop_url(address) if file else ""
        except forms.ValidationError as problem:
            self.add_error("address", problem)

    def clean_address(self) -> str:
        return clean_feed_url(self.cleaned_data["address"])

    def clean_store(self) -> str:
        name: str = self.cleaned_data["store"]
        if not self.may_add_store and not find_store(name):
            raise forms.ValidationError("No store has that name, and you may not add one.")
        return name

    def clean_file(self) -> "UploadedFile[bytes] | None":
        file: UploadedFile[bytes] | None = self.cleaned_data["file"]
        try:
            check_size(file.size or 0 if file else 0)
        except FileProblem as problem:
            raise forms.ValidationError(str(problem)) from None
        return file


class SettingsForm(forms.Form):
    currency = forms.CharField(help_text="A code such as USD or EUR.")
    shop_url = forms.CharField(label="Shop's address", help_text="Such as https://shop.example.")

    def __init__(self, record: Import, data: Any = None) -> None:
        super().__init__(data)
        asks = record.summary.get("asks", [])
        self.fields = {name: field for name, field in self.fields.items() if name in asks}

    def clean_currency(self) -> str:
        return clean_currency(self.cleaned_data["currency"])

    def clean_shop_url(self) -> str:
        return clean_shop_url(self.cleaned_data["shop_url"])

    def answers(self) -> dict[str, Any]:
        return self.cleaned_data


class ColumnsForm(forms.Form):
    """One choice for each of the file's columns that has anything in it."""

    def __init__(self, record: Import, data: Any = None) -> None:
        super().__init__(data)
        used = [column for column in record.columns if column["examples"] or column["field"]]
        self.columns = {f"column_{n}": c for n, c in enumerate(used[:MAX_COLUMNS_SHOWN])}
        choices = [("", "Not used"), *field_labels().items()]
        for name, column in self.columns.items():
            self.fields[name] = forms.ChoiceField(
                label=column["label"], choices=choices, initial=column["field"], required=False
            )

    def rows(self) -> list[tuple[forms.BoundField, list[str]]]:
        return [(self[name], column["examples"]) for name, column in self.columns.items()]

    def clean(self) -> None:
        uses = Counter(self.cleaned_data.values())
        for field, label in field_labels().items():
            if uses[field] > 1 and field != "shipping":
                self.add_error(None, f"Choose “{label}” for one column only.")
        if not uses["title"] or not (uses["price"] or uses["regular_price"]):
            self.add_error(None, "Choose the columns that hold the title and the price.")

    def answers(self) -> dict[str, Any]:
        return {"mapping": {c["label"]: self.cleaned_data[n] for n, c in self.columns.items()}}
