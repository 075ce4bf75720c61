"""Why a record is refused: it cannot be read, or it breaks a rule."""


class RuleError(ValueError):
    """`attr` is the path to the value at fault, such as `moves.3.discard`."""

    def __init__(self, code: str, detail: str, attr: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.attr = attr

    def at(self, path: str, label: str) -> "RuleError":
        """The same error, placed in the record that held the value."""
        attr = f"{path}.{self.attr}" if self.attr else path
        return type(self)(self.code, f"{label}: {self.detail}", attr)


class UnreadableCard(RuleError):
    """The text is not a card."""


class IllegalGame(RuleError):
    """The cards can be read, but the game cannot have gone this way."""
