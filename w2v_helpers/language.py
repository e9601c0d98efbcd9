"""Which language we speak. Every message stands beside the code that says it, in both languages."""

import os
from dataclasses import dataclass
from unicodedata import east_asian_width

LANGUAGES = ("en", "ja")

_language = "ja" if os.environ.get("W2V_LANGUAGE") == "ja" else "en"


def set_language(language: str) -> None:
    """Speak "en" or "ja" from now on: in feedback, figures and errors."""
    global _language
    if language not in LANGUAGES:
        raise ValueError(f"The language must be 'en' or 'ja', not {language!r}.")
    _language = language


def get_language() -> str:
    """The language we speak now: "en" or "ja"."""
    return _language


def say(en: str, ja: str) -> str:
    """Whichever of the two is in the current language."""
    return ja if _language == "ja" else en


def width(text: str) -> int:
    """How many letters wide a text is. A Japanese character takes the room of two."""
    return sum(1 + (east_asian_width(character) in "WF") for character in text)


@dataclass(frozen=True)
class Text:
    """A message that is written now and said later, by `str`, in the language of that moment."""

    en: str
    ja: str

    def __str__(self) -> str:
        return say(self.en, self.ja)
