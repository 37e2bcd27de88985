"""A form that never overwrites what a colleague saved while it was open."""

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


def _plain(text: str) -> str:
    return text.replace("\r\n", "\n").strip()
