"""Whether the built-in translations still say what the English says.

After changing English text, bring the translations into line, and then confirm them:

    python -m tests.translations
"""

import json
import re
from hashlib import sha256
from pathlib import Path

from bagels_retro.exhibit.languages import placeholders
from bagels_retro.text import built_in_codes, language

CONFIRMED = Path(__file__).with_suffix(".json")
TRANSLATIONS = built_in_codes()[1:]

# Left out are one, two and ten, which are also in "a", "both" and "powers of ten".
VALUES = (3, 4, 5, 6, 7, 8, 9, 11, 12, 16, 19, 20, 50)
NUMBER_WORDS = {
    "en": "three four five six seven eight nine eleven twelve sixteen nineteen twenty fifty",
    "es": "tres cuatro cinco seis siete ocho nueve once doce dieciséis diecinueve veinte cincuenta",
    "de": "drei vier fünf sechs sieben acht neun elf zwölf sechzehn neunzehn zwanzig fünfzig",
}
# A German ordinal, such as "19.", ends no sentence; nor does a stop before a small letter.
SENTENCE_BREAK = re.compile(r"(?<!\b\d\d)[.!?…]\)?\s+(?=[^\sa-z])")


def numbers(text, code):
    """In figures or in words. Separators differ by language, so 4.6 and 4,6 are both "46"."""
    figures = re.findall(r"\d+", re.sub(r"(?<=\d)[.,](?=\d)", "", text))
    spelled = {
        str(value)
        for value, word in zip(VALUES, NUMBER_WORDS[code].split(), strict=True)
        if re.search(rf"\b{word}(mal|er|stellige)?\b(?!-first)", text.lower())
    }
    return {*figures, *spelled}


def traits(text, code):
    """What no translation should change."""
    return {
        "numbers": numbers(text, code),
        "placeholders": placeholders(text),
        "originals' words": set(
            re.findall(r"\b[A-Z]{2,}|\b(?:New Game|Give Up|Pico|Fermi|Bagels)", text)
        ),
        "sentences": len(SENTENCE_BREAK.split(text)),
    }


def differences(english, translated, code):
    theirs = traits(translated, code)
    return [name for name, value in traits(english, "en").items() if theirs[name] != value]


def fingerprints(strings):
    return {key: sha256(text.encode()).hexdigest()[:8] for key, text in sorted(strings.items())}


def unconfirmed(strings):
    """The keys whose English is new, changed or gone since the translations were confirmed."""
    confirmed = json.loads(CONFIRMED.read_text("utf-8"))
    return sorted({key for key, _ in fingerprints(strings).items() ^ confirmed.items()})


def confirm(strings):
    keys = unconfirmed(strings)
    for key in keys:
        if key in strings:
            translations = (f"{code}: {language(code)(key)}" for code in TRANSLATIONS)
            print(key, f"en: {strings[key]}", *translations, sep="\n  ")
        else:
            print(key, "(removed)")
    CONFIRMED.write_text(json.dumps(fingerprints(strings), indent=0) + "\n", "utf-8")
    print(f"Strings confirmed: {len(keys)}")


if __name__ == "__main__":
    confirm(language().strings)
