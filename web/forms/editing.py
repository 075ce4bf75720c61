"""A form for something stored. It changes only what was edited, and undoes nobody else's edit."""

from collections.abc import Iterable

from django import forms

from web.forms.fields import Cleaned, Form


class EditForm(Form):
    """Each field comes back with the value that it showed, and `initial` is what is stored now.

    The cleaned data has the stored value for each field that the user left alone.
    """

    def show_what_is_stored(self) -> None:
        """Call it once the fields are all there."""
        for field in self.fields.values():
            field.show_hidden_initial = not isinstance(field, forms.FileField)

    def clean(self) -> Cleaned:
        data = self.cleaned_data
        for name in [name for name in data if self.fields[name].show_hidden_initial]:
            field, stored = self.fields[name], self[name].initial
            if not self._came_with_shown_value(name):
                continue
            if name not in self.changed_data:
                data[name] = field.clean(stored)
                continue
            someone_else_changed_it = field.has_changed(stored, self._shown(name))
            if someone_else_changed_it and field.has_changed(stored, self[name].data):
                self._refuse_once(name, stored)
        return data

    def edited(self, names: Iterable[str]) -> Cleaned:
        return {name: self.cleaned_data[name] for name in names if name in self.changed_data}

    @property
    def changes_nothing(self) -> bool:
        shows_stored = any(field.show_hidden_initial for field in self.fields.values())
        return shows_stored and not self.has_changed()

    def _came_with_shown_value(self, name: str) -> bool:
        is_list = isinstance(self.fields[name], forms.MultipleChoiceField)
        return is_list or self[name].html_initial_name in self.data

    def _shown(self, name: str) -> object:
        hidden = self.fields[name].hidden_widget()
        return hidden.value_from_datadict(self.data, self.files, self[name].html_initial_name)

    def _refuse_once(self, name: str, stored: object) -> None:
        if stored is None:
            stored = ""
        values = stored if isinstance(stored, list) else [stored]
        now = ", ".join(map(str, values)) or "nothing"
        self.add_error(
            name, f"Someone has changed this to “{now}” meanwhile. Save again to replace it."
        )
        self.resend_with(self[name].html_initial_name, *values)
