"""A form that never overwrites what a colleague saved while it was open."""

import re
from typing import Any

from django import forms


class CarefulForm(forms.ModelForm[Any]):
    """Each text field carries the value that it began with."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._texts = [n for n, field in self.fields.items() if isinstance(field, forms.CharField)]
        for name in self._texts:
            self.fields[name].show_hidden_initial = True

    def clean(self) -> dict[str, Any]:
        for name in self._texts if self.instance.pk else ():
            key, stored = self[name].html_initial_name, getattr(self.instance, name)
            if key not in self.data or name not in self.cleaned_data:
                continue
            began, typed = _plain(self.data[key]), _plain(self.cleaned_data[name])
            if typed == began:
                self.cleaned_data[name] = stored
            elif _plain(stored) not in (began, typed):
                self.add_error(
                    name,
                    f"Someone else has saved this meanwhile: “{stored}”. Your own text is "
                    "below. Add theirs if it should stay, and save again.",
                )
                self.data = self.data.copy()  # type: ignore[attr-defined]
                self.data[key] = stored
        return self.cleaned_data


class CarefulFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    """A row that a colleague has deleted stays deleted, unless it was edited: then it is new."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not (self.is_bound and self.management_form.is_valid()):
            return
        stored = {str(row.pk) for row in self.get_queryset()}
        numbers, old = range(self.total_form_count()), range(self.initial_form_count())
        gone = [n for n in old if self.data.get(f"{self.add_prefix(str(n))}-id") not in stored]
        if gone:
            self._renumber([*(n for n in numbers if n not in gone), *gone], len(old) - len(gone))

    def _renumber(self, order: list[int], still_stored: int) -> None:
        """Rows past the stored ones count as new, and are saved only if they were changed."""
        places = {str(number): place for place, number in enumerate(order)}
        key_of_a_row = re.compile(rf"((?:initial-)?{re.escape(str(self.prefix))})-(\d+)-(.+)")
        data = {}
        for key, value in self.data.items():
            if (parts := key_of_a_row.fullmatch(key)) and parts[2] in places:
                place = places[parts[2]]
                if parts[3] != "id" or place < still_stored:
                    data[f"{parts[1]}-{place}-{parts[3]}"] = value
            else:
                data[key] = value
        self.data = data | {f"{self.prefix}-INITIAL_FORMS": str(still_stored)}
        del self.management_form


def _plain(text: str) -> str:
    return text.replace("\r\n", "\n").strip()
