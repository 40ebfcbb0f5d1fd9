import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from word_files import ENCODINGS, ENTRIES, OFFICE_SHAPES, PACKINGS, SHAPES, WORDS, read

from fourplay.errors import BadInput
from fourplay.words.lexicon import bundled
from fourplay.words.reading import document


@pytest.mark.parametrize("shape", SHAPES | OFFICE_SHAPES)
def test_each_shape_gives_the_same_words_and_no_warning(tmp_path, shape):
    reading = read(tmp_path, (SHAPES | OFFICE_SHAPES)[shape](ENTRIES))
    assert (reading.words, reading.doubts) == (WORDS, [])


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_reads_alike_across_blocks(tmp_path, monkeypatch, shape):
    monkeypatch.setattr(document, "BLOCK", 251)
    words = list(bundled("common"))[::12]
    assert read(tmp_path, SHAPES[shape](words).replace("\n", "\r\n")).words == words


def random_list(chance):
    words = chance.sample(bundled("common").words, chance.randint(20, 80))
    entries = words + [word + "ings" for word in words[: chance.randint(0, 8)]]
    return words, chance.sample(entries, len(entries)) if chance.random() < 0.5 else sorted(entries)


@settings(max_examples=8)
@given(
    chance=st.randoms(use_true_random=True),
    shape=st.sampled_from(list(OFFICE_SHAPES)),
    packing=st.sampled_from([None, *PACKINGS]),
)
def test_random_office_files_are_read_back(tmp_path, chance, shape, packing):
    words, entries = random_list(chance)
    content = OFFICE_SHAPES[shape](entries)
    assert read(tmp_path, PACKINGS[packing](content) if packing else content).words == sorted(words)


@settings(max_examples=200)
@given(
    chance=st.randoms(use_true_random=True),
    shape=st.sampled_from(list(SHAPES)),
    encoding=st.sampled_from(list(ENCODINGS)),
    packing=st.sampled_from([None, *PACKINGS]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_random_lists_are_read_back(tmp_path, chance, shape, encoding, packing, line_end):
    words, entries = random_list(chance)
    content = ENCODINGS[encoding](SHAPES[shape](entries).replace("\n", line_end))
    assert read(tmp_path, PACKINGS[packing](content) if packing else content).words == sorted(words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("able", "able"),
        ("able;50", "able"),
        ("able bake\ncalm dock\nenvy fizz", "able bake calm dock envy fizz"),
        ("able\nice cream\nback door\nbake\ncalm", "able bake calm"),
        ("able\nbake\ncalm\ndock, envy, fizz\nglow", "able bake calm dock envy fizz glow"),
        (
            "able\n'twas\ngoin'\ndept.\n-like\n7 iron\n24-hour\nmine&co\nthis/that\nbake\ncalm",
            "able bake calm",
        ),
        ("A: able acid aged\nB: bake ball band", "able acid aged bake ball band"),
        ("Verbs: bake, glow, hint\nNouns: dock, quiz, cake", "bake cake dock glow hint quiz"),
        ("Words with A\nABLE ACID AGED\nWords with B\nBAKE BALL BAND", "able acid aged bake ball band"),
        ("CLUB WORD LIST\nABLE having skill\nBAKE to cook\nCALM at rest", "able bake calm"),
        ("Verbs:\nBAKE\nGLOW\nFood:\nCAKE\nRICE", "bake cake glow rice"),
        ("name: mine\nwords:\n  - able\n  - bake", "able bake"),
        ("ABLE 6 BAKE 10 CALM 8\nDOCK 11 ENVY 10 FIZZ 25", "able bake calm dock envy fizz"),
        ("Animals: bear, wolf, horse\nFood: cake, rice, bread\nTime: hour, day", "bear cake hour rice wolf"),
        ("Week 1: able, bake\nWeek 2: calm, dock and envy.", "able bake calm dock envy"),
        ("Animals: bear, wolf, lion\nable\nbake", "able bake bear lion wolf"),
        ("able: good, skilled\nbake: cook, roast\ncalm: still, cool", "able bake calm"),
        ("band\n1\tplay\n2\tfort\n3\tsing\n4\tflat\n", "band flat fort play sing"),
        ("food: [able, bake]\ntime: [calm, true, null]", "able bake calm null true"),
        ("able:\n  - with much skill\nbake:\n  - to cook food\n  - to heat", "able bake"),
        ('name = "mine"\n[easy]\nwords = ["able", "bake"]\n[hard]\nwords = ["calm"]', "able bake calm"),
        ('{"easy": ["able", "bake"], "banned": ["calm"]}', "able bake"),
        ('pub const LIST: [&str; 2] = ["able", "bake"];', "able bake"),
        ('const list = "able bake".split(" ");\nlet done = true;', "able bake"),
        (
            "# List\n\n- Food\n  - cake\n  - rice\n- Time\n  - hour\n\nMore soon, when we can.",
            "cake hour rice",
        ),
        ('Here it is:\n\n```json\n["able", "bake"]\n```\nHave fun with them!', "able bake"),
        ('```jsonl\n{"word": "able"}\n{"word": "bake"}\n```', "able bake"),
        # WORD is sometimes a header, and sometimes a word.
        ("able\nbake\nword", "able bake word"),
        ("word,5\nable,4\nbake,3", "able bake word"),
        ("able\thaving skill\nbake\tto cook\nword\tnote", "able bake word"),
        ("quiz,word,able\nfizz,calm,dock\nbake,glow,envy", "able bake calm dock envy fizz glow quiz word"),
        ("Word List\nword,count\nable,5\nbake,4", "able bake"),
        ("Word,Score,,Word,Score\nable,1,,calm,3\nbake,2,,dock,4", "able bake calm dock"),
        ("Verb,Meaning\nGlow,to give off light\nBake,to cook it\nHint,to half say", "bake glow hint"),
        ("Food,Where from\nRICE,a wet field\nCAKE,the oven\nMILK,a cow", "cake milk rice"),
        (
            '{"word": "able", "like": [{"word": "good"}]}\n{"word": "bake", "like": [{"word": "cook"}]}',
            "able bake",
        ),
        ("word,n\nable,5\nword,n\nbake,4", "able bake"),
        ('able,"has, text\nover, here"\nbake,"to cook"\ncalm,at rest', "able bake calm"),
        ('"\t55\nable\t5\nbake\t4\n"\t3\ncalm\t2', "able bake calm"),
        ("able\tgood<br>fine\nbake\tto cook", "able bake"),
        # Scores make a crossword list, where case means nothing. Counts do not.
        ("able;50\nOslo;25\nbake;60", "able bake oslo"),
        ("able;5000\nOslo;250\nbake;60", "able bake"),
        ('{"able": 1, "word": 1, "data": 2}', "able data word"),
        ('{"words": ["able", "bake"], "banned": ["fizz", "quiz"]}', "able bake"),
        ('{"easy": ["able", "bake"], "hard": ["fizz", "quiz"]}', "able bake fizz quiz"),
        ('["able", null, 5, true, "bake"]', "able bake"),
    ],
)
def test_cases_that_invite_a_misreading(tmp_path, text, words):
    assert read(tmp_path, text).words == words.split()


@pytest.mark.parametrize(
    ("text", "option", "settled", "words"),
    [
        ("calm,cool\nbake,cook\nglow,burn", "--column", {"column": "2"}, "burn cook cool"),
        ("calm,cool\nbake,cook", "--column 1,2", {"column": "1,2"}, "bake calm cook cool"),
        ("English\tFrench\nable\tapte\nbake\tcuit", "--column", {"column": "french"}, "apte cuit"),
        ("Rank,Kind\n1,noun\n2,verb\n3,noun", "--column", {"column": "kind"}, "noun verb"),
        (
            '[{"en": "able", "fr": "apte"}, {"en": "bake", "fr": "cuit"}]',
            "--column",
            {"column": "en"},
            "able bake",
        ),
        ('{"able": ["good", "fine"], "bake": ["cook"]}', "--column", {"column": "keys"}, "able bake"),
        ("calm cool\nbake cook\nglow burn", "--format", {"format": "definitions"}, "bake calm glow"),
        ("The cat sat on the warm mat by the door.", "--format words", {"format": "words"}, "door warm"),
    ],
)
def test_an_ambiguous_shape_names_the_option_that_settles_it(tmp_path, text, option, settled, words):
    with pytest.raises(BadInput, match=option):
        read(tmp_path, text)
    assert read(tmp_path, text, **settled).words == words.split()


def test_the_format_can_be_overruled(tmp_path):
    assert read(tmp_path, "word\nable\nbake\n").words == ["able", "bake"]
    assert read(tmp_path, "word\nable\nbake\n", format="lines").words == ["able", "bake", "word"]
    assert read(tmp_path, "able,5\nOslo,4\nbake,3\n", format="crossword").words == ["able", "bake", "oslo"]


def test_a_change_of_shape_far_down_is_read_or_reported(tmp_path):
    lower_down = "bake\tcalm\tdock\nFood: rice, milk\n7.\tenvy\nglow\tto give light\nhint jolt quiz\n"
    reading = read(tmp_path, "able\n" * 500 + lower_down)
    assert reading.words == ["able", "bake", "calm", "dock", "envy", "glow", "milk", "rice"]
    assert reading.set_aside["phrase"] == (1, ((505, "hint jolt quiz"),))


def test_one_long_line_is_never_cut_inside_a_word(tmp_path):
    reading = read(tmp_path, "lantern, ember, able, " * 20_000)
    assert (reading.words, reading.entries) == (["able"], 60_000)
