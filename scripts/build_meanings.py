"""Rebuild `wordlists/meanings.tsv` and WordNet's notice from Debian's `wordnet-base` package.

apt-get install wordnet-base && python scripts/build_meanings.py

Each word of the bundled lists gets the senses that `wordlists/meaning-edits.txt` gives it, or else WordNet's
likeliest, cut to a line. WordNet's further senses mostly repeat the first or are obscure, so none is taken
unless the edits choose it. The script prints how much of each list has a meaning.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from fourplay.words.bundled import BUNDLED, FOLDER, bundled_words
from fourplay.words.meanings import Meaning, gives_away

MOST_MEANINGS = 4
LINE = 76
SHORTEST_CUT = 28

# WordNet's parts of speech: the letter, the name of its files, and our name.
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PARTS = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "p": "preposition",
    "o": "pronoun",
    "c": "conjunction",
    "i": "interjection",
}
FORMS = {"pp": "past participle", "past": "past tense", "pl": "plural", "s": "third person"}

# Synsets of WordNet 3.0 that label a usage: disparagement, ethnic slur, obscenity, trade name, trademark.
SHUNNED_USAGES = {"06717170", "06718862", "07124340", "06845599", "06851742"}
# Most offensive and racy senses carry no such label, and show themselves only by their wording.
SHUNNED_WORDING = re.compile(
    r"\b(offensive (term|name|word)|derogatory|disparaging|pejorative|obscene|vulgar|slur|sex|sexual\w*"
    r"|intercourse|copulat\w+|prostitut\w+|promiscu\w+|homosexual\w*|erotic\w*|orgasm|masturbat\w+|penis"
    r"|genital\w*|vulva|vagina|testicles?|semen|whore\w*|adulteress|slatternly|effeminate|negro\w*|gypsy"
    r"|gypsies|eskimos?|retard\w+|subnormal|cripple\w*|midget|savages?|hottentot|oriental|coolie"
    r"|adulterer|defecat\w+|urinat\w+|milk-secreting|that you sit on|amorous advances|boyish|moslem|gay"
    r"|the orient|mentally irregular|disabled in|native nursemaid|attractive young women"
    r"|person of \w+ descent|terms for a \W*(young\W+)?woman"
    r"|street names?|(unattractive|ugly|unpleasant|attractive|loose|spiteful|seductive)\b.*\b(woman|girl))\b",
    re.IGNORECASE,
)
# A gloss that says where a word is used and not what it means, or is one word, or holds WordNet's own markup.
NO_DEFINITION = re.compile(r"^(used|of(?! (a|an|the|or) ))\b|^\S*$|_")
# What opens a gloss and tells a player nothing.
PADDING = re.compile(
    r"^(?:any (?:one )?of (?:several|various|numerous|many)|(?:a )?general (?:name|term) for(?: any)?"
    r"|(?:an )?(?:informal|colloquial)(?: or slang)? terms? for) "
)
# Where a long gloss can be cut and still read as a phrase.
JOINT = re.compile(
    r": | --? |,? (?=(?:especially|usually|often|typically|such as|having|used (?:in|for|as|to|by)"
    r"|characterized|including|in order|with|but|when|because) )"
)
# A cut after one of these would leave the phrase hanging.
UNFINISHED = re.compile(
    r"(?:\b(?:a|an|the|and|or|of|to|in|is|are|as|that|which|often|made|be|if|not)|ed|ly|ing)$"
)


class Synset(NamedTuple):
    lemmas: list[str]  # As WordNet spells them: a name keeps its capital.
    gloss: str
    shunned: bool
    technical: bool


class Sense(NamedTuple):
    weight: float  # How likely a player is to think of it.
    meaning: Meaning
    chosen: bool  # By the edits.


class Inflection(NamedTuple):
    base: str
    part: str  # WordNet's letter.
    form: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        if not (folder / "index.noun").exists():
            raise SystemExit(f"No WordNet in {folder}. Install Debian's wordnet-base, or pass --wordnet.")
        self._data = {part: (folder / f"data.{name}").read_bytes() for part, name in FILES.items()}
        self._offsets: dict[tuple[str, str], list[str]] = {}
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        for part, name in FILES.items():
            for lemma, *fields in _rows(folder / f"index.{name}"):
                self._offsets[lemma, part] = fields[-int(fields[1]) :]
            for word, *bases in _rows(folder / f"{name}.exc"):
                self.irregular[word, part] += bases
        # How often each sense was met in a tagged corpus, by lemma, part and sense number.
        self.uses: Counter[tuple[str, str, int]] = Counter()
        for key, number, count in _rows(folder / "cntlist.rev"):
            lemma, _, kind = key.partition("%")
            self.uses[lemma, "nvara"[int(kind[0]) - 1], int(number)] += int(count)

    def senses(self, lemma: str, part: str) -> list[Synset]:
        """In WordNet's order, so the first is sense 1."""
        return [self._synset(part, int(offset)) for offset in self._offsets.get((lemma, part), [])]

    def _synset(self, part: str, offset: int) -> Synset:
        data = self._data[part]
        head, _, gloss = data[offset : data.index(b"\n", offset)].decode().partition(" | ")
        fields = head.split()
        lemmas = [lemma.partition("(")[0] for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        usages = set(re.findall(r" ;u (\d+)", head))
        gloss = gloss.partition('"')[0].strip(" ;:")  # Examples follow in quotes.
        shunned = " @i " in head or bool(usages & SHUNNED_USAGES or SHUNNED_WORDING.search(gloss))
        return Synset(lemmas, gloss, shunned, technical=" ;c " in head or gloss.startswith("("))


def _rows(path: Path) -> Iterator[list[str]]:
    """The lines about short words, split into fields."""
    for line in path.read_text("utf-8").splitlines():
        if re.match("[a-z]{1,6}[ %]", line):
            yield line.split()


def shortened(gloss: str) -> str:
    """The gloss's first definition, without asides, cut at a joint if it is longer than a line."""
    text = re.sub(r"\s*\([^()]*\)|\s*\(.*", "", gloss).replace("`", "'")
    text = " ".join(text.partition(";")[0].split()).strip(" ,:.")
    text = PADDING.sub("", text)
    if len(text) <= LINE:
        return text
    cuts = [text[: joint.start()] for joint in JOINT.finditer(text) if SHORTEST_CUT <= joint.start() <= LINE]
    whole_phrases = [cut for cut in cuts if not UNFINISHED.search(cut)]
    return whole_phrases[-1] if whole_phrases else text


def inflections(word: str, wordnet: WordNet) -> Iterator[Inflection]:
    """Every way in which the word could be an inflection. Some of the bases will not exist."""
    for base in wordnet.irregular[word, "n"]:
        yield Inflection(base, "n", "plural")
    for base in wordnet.irregular[word, "v"]:
        if word.endswith("s"):
            yield Inflection(base, "v", "third person")
        elif re.search("(wn|rn|ne|en|ain)$", word):
            yield Inflection(base, "v", "past participle")
        else:
            yield Inflection(base, "v", "past tense")
    if word.endswith("s") and not word.endswith("ss"):
        bases = [word[:-1], word[:-2]] if re.search("[oxs]es$", word) else [word[:-1]]
        for base in bases:
            yield Inflection(base, "n", "plural")
            yield Inflection(base, "v", "third person")
    if word.endswith("ed") and not word.endswith("eed"):
        yield Inflection(word[:-1], "v", "past tense")


def likeliest_first(senses: Iterable[Sense]) -> list[Sense]:
    return sorted(senses, key=lambda sense: -sense.weight)


class Chooser:
    def __init__(self, wordnet: WordNet, edits: dict[str, list[str]]) -> None:
        self._wordnet, self._edits = wordnet, edits
        self._offensive = re.compile(rf"\b({'|'.join(bundled_words('slurs'))})\b", re.IGNORECASE)

    def meanings(self, word: str) -> list[Meaning]:
        """What the edits give, or else the likeliest sense. Then what they give for any base of the word."""
        edits = self._edits.get(word, [])
        found = [self._edited(word, edit) for edit in edits if edit != "only"]
        if "only" not in edits:
            ranked = likeliest_first(self._senses(word))
            found += [meaning for _, meaning, _ in ranked[:1] if not found]
            found += [meaning for _, meaning, chosen in ranked if chosen]
        distinct: dict[str, Meaning] = {}
        for meaning in found:
            distinct.setdefault(meaning.text, meaning)
        return list(distinct.values())[:MOST_MEANINGS]

    def _edited(self, word: str, edit: str) -> Meaning:
        if inflected := re.fullmatch(rf"({'|'.join(FORMS)}) of (\w+)(?: (.+))?", edit):
            form, base, sense = inflected.groups()
            if sense:
                meaning = self._edited(base, sense)
            else:
                part = "noun" if form == "pl" else "verb"
                senses = likeliest_first(self._own(base))
                meaning = next(each.meaning for each in senses if each.meaning.part == part)
            return meaning._replace(base=base, form=FORMS[form])
        if chosen := re.fullmatch(r"([nvar])/(.+)", edit):
            part, phrase = chosen.groups()
            for synset in self._wordnet.senses(word, part):
                if phrase in synset.gloss:
                    return Meaning(PARTS[part], shortened(synset.gloss), "wordnet")
            raise SystemExit(f"meaning-edits.txt: WordNet has no sense {edit!r} of {word}.")
        if written := re.fullmatch(rf"([{''.join(PARTS)}])\. (.+)", edit):
            return Meaning(PARTS[written[1]], written[2], "model")
        raise SystemExit(f"meaning-edits.txt: cannot read {edit!r}, under {word}.")

    def _senses(self, word: str) -> Iterator[Sense]:
        yield from self._own(word)
        for base, part, form in inflections(word, self._wordnet):
            # A base's uses are shared among its forms, and a word in -s is first of all a plural.
            share = {"plural": 0.9, "third person": 0.15}.get(form, 0.3)
            for weight, meaning, chosen in self._own(base):
                if base != word and meaning.part == PARTS[part]:
                    yield Sense(share * weight, meaning._replace(base=base, form=form), chosen)

    def _own(self, lemma: str) -> Iterator[Sense]:
        """The senses of an uninflected word."""
        edits = self._edits.get(lemma, [])
        for place, edit in enumerate(edits):
            if edit != "only" and not (meaning := self._edited(lemma, edit)).base:
                yield Sense(1e9 / 100**place, meaning, chosen=True)
        if "only" in edits:
            return
        for part in FILES:
            for number, synset in enumerate(self._wordnet.senses(lemma, part), 1):
                text = shortened(synset.gloss)
                is_name = lemma not in synset.lemmas
                if is_name or synset.shunned or self._offensive.search(text):
                    continue
                if NO_DEFINITION.search(text) or gives_away(text, lemma):
                    continue
                weight = self._wordnet.uses[lemma, part, number] + 1 / number
                if part == "n":
                    weight *= 1.5
                if synset.technical:
                    weight *= 0.5
                if synset.lemmas[0] != lemma:  # It is mainly another word's sense.
                    weight *= 0.7
                if len(text) > LINE:
                    weight *= 0.7
                yield Sense(weight, Meaning(PARTS[part], text, "wordnet"), chosen=False)


def read_edits() -> dict[str, list[str]]:
    edits: dict[str, list[str]] = {}
    for line in (FOLDER / "meaning-edits.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            word, _, rest = line.partition(" ")
            if word in edits:
                raise SystemExit(f"meaning-edits.txt: {word} has two lines.")
            edits[word] = rest.split(" | ")
    return edits


def write_notice(copyright_file: Path) -> None:
    licence = copyright_file.read_text("utf-8").partition("License: WordNet3.0\n")[2].partition("\n\n")[0]
    (FOLDER / "WORDNET-NOTICE.txt").write_text(
        "The meanings marked wordnet in meanings.tsv are shortened from WordNet 3.0.\n\n"
        + re.sub(r"(?m)^ \.?", "", licence)
        + "\n",
        "utf-8",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--notice", type=Path, default=Path("/usr/share/doc/wordnet-base/copyright"))
    options = parser.parse_args()

    chooser = Chooser(WordNet(options.wordnet), read_edits())
    words = sorted({word for name in BUNDLED for word in bundled_words(name)})
    meanings = {word: chooser.meanings(word) for word in words}
    lines = ["# word, part of speech, meaning, source, base, form. Made by scripts/build_meanings.py."]
    for word in words:
        for meaning in meanings[word]:
            lines.append("\t".join([word, *(field or "" for field in meaning)]).rstrip("\t"))
    (FOLDER / "meanings.tsv").write_bytes(("\n".join(lines) + "\n").encode())
    write_notice(options.notice)

    for name in BUNDLED:
        listed = bundled_words(name)
        first = Counter(meanings[word][0].source for word in listed if meanings[word])
        print(
            f"{name}: {first.total():,} of {len(listed):,} words ({first.total() / len(listed):.1%}) have a "
            f"meaning; the first is WordNet's for {first['wordnet']:,}, model-written for {first['model']:,}"
        )


if __name__ == "__main__":
    main()
