import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from word_files import ENCODINGS, ENTRIES, OFFICE_SHAPES, PACKINGS, SHAPES, WORDS, read

from fourplay.cli.output import worded
from fourplay.dictionary.read_options import Ambiguous
from fourplay.dictionary.reader import plain
from fourplay.words.lexicon import bundled

FOUR = "able bake calm dock"


@pytest.mark.parametrize("shape", SHAPES | OFFICE_SHAPES)
def test_each_shape_gives_the_same_words_and_no_warning(shape):
    reading = read((SHAPES | OFFICE_SHAPES)[shape](ENTRIES))
    assert (reading.words, reading.warnings) == (WORDS, [])


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_reads_alike_across_blocks(monkeypatch, shape):
    monkeypatch.setattr(plain, "HEAD", 997)
    monkeypatch.setattr(plain, "BLOCK", 251)
    words = list(bundled("common"))[::12]
    assert read(SHAPES[shape](words).replace("\n", "\r\n")).words == words


@pytest.mark.parametrize(
    ("suffix", "text"),
    [("json", '["able", "bake"]'), ("yaml", "- able\n- bake"), ("toml", 'words = ["able", "bake"]')],
)
def test_a_listing_may_be_saved_with_its_fences(suffix, text):
    assert read(f"```{suffix}\n{text}\n```\n", f"a.{suffix}").words == ["able", "bake"]


def test_a_terminals_colours_are_no_part_of_a_meaning():
    text = r'[{"word": "bake", "meaning": "\u001b[32mto cook\u001b[0m"}]'
    assert read(text).definitions == {"bake": "to cook"}


@pytest.mark.parametrize("separator", "|\t")
def test_a_long_string_in_source_code_may_be_a_table(separator):
    rows = "bake|verb|to cook food\nember|noun|a bit of coal\ncalm|adjective|at rest".replace("|", separator)
    reading = read(f"const LIST = `\n{rows}\n`;", "list.js")
    assert (reading.words, reading.definitions["bake"]) == (["bake", "calm"], "to cook food")


def test_a_json_number_may_be_of_any_length():
    assert read(f'["able", {"9" * 5000}, "bake"]').words == ["able", "bake"]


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
def test_random_office_files_are_read_back(chance, shape, packing):
    words, entries = random_list(chance)
    content = OFFICE_SHAPES[shape](entries)
    assert read(PACKINGS[packing](content) if packing else content).words == sorted(words)


@settings(max_examples=200)
@given(
    chance=st.randoms(use_true_random=True),
    shape=st.sampled_from(list(SHAPES)),
    encoding=st.sampled_from(list(ENCODINGS)),
    packing=st.sampled_from([None, *PACKINGS]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_random_lists_are_read_back(chance, shape, encoding, packing, line_end):
    words, entries = random_list(chance)
    content = ENCODINGS[encoding](SHAPES[shape](entries).replace("\n", line_end))
    assert read(PACKINGS[packing](content) if packing else content).words == sorted(words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("able", "able"),
        ("able;50", "able"),
        ("able\nice cream\nback door\nbake\ncalm", "able bake calm"),
        ("able\nbake\ncalm\ndock, envy, fizz\nglow", "able bake calm dock envy fizz glow"),
        (
            "able\n'twas\ngoin'\ndept.\n-like\n7 iron\n24-hour\nmine&co\nbake\ncalm",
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
        ("AEST EAST SEAT\nABEL ABLE BALE\nIQUZ QUIZ", "able bale east quiz seat"),
        ("able,bake,calm\ncat,dock,edge\nfish,glow,horse", "able bake calm dock edge fish glow"),
        ('{"able": 1, "word": 1, "data": 2}', "able data word"),
        ('{"words": ["able", "bake"], "banned": ["fizz", "quiz"]}', "able bake"),
        ('{"easy": ["able", "bake"], "hard": ["fizz", "quiz"]}', "able bake fizz quiz"),
        ('["able", null, 5, true, "bake"]', "able bake"),
    ],
)
def test_cases_that_invite_a_misreading(text, words):
    assert read(text).words == words.split()


@pytest.mark.parametrize(
    ("text", "option", "settled", "words"),
    [
        ("calm,cool\nbake,cook\nglow,burn", "--column", {"column": "2"}, "burn cook cool"),
        (
            "wolf,lobo,loup\nbear,oso,ours\ncat,gato,chat\nbook,libro,livre",
            "--column",
            {"column": "2"},
            "gato lobo",
        ),
        ("calm,cool\nbake,cook", "all of them", {"column": "1,2"}, "bake calm cook cool"),
        ("English\tFrench\nable\tapte\nbake\tcuit", "--column", {"column": "french"}, "apte cuit"),
        ("Rank,Kind\n1,noun\n2,verb\n3,noun", "--column", {"column": "kind"}, "noun verb"),
        (
            '[{"en": "able", "fr": "apte"}, {"en": "bake", "fr": "cuit"}]',
            "--column",
            {"column": "en"},
            "able bake",
        ),
        ('{"able": ["good", "fine"], "bake": ["cook"]}', "--column", {"column": "keys"}, "able bake"),
        ("calm cool\nbake cook\nglow burn", "--column", {"column": "1"}, "bake calm glow"),
        ("calm cool\nbake cook\nglow burn", "--column 2", {"column": "2"}, "burn cook cool"),
        ("give up\ntake on\nlook at\nturn in", "--format lines", {"format": "lines"}, ""),
        (
            "food: cake, rice, bread\ntime: hour, week, day",
            "--format",
            {"format": "words"},
            "cake hour rice week",
        ),
        (
            "Spanish,English\nla casa,house\nel gato,cat\nrojo,red",
            "--column",
            {"column": "1"},
            "casa gato rojo",
        ),
        ('A = ["able", "bake"]\nB = ["blue", "pink"]', "--column", {"column": "b"}, "blue pink"),
        ("The cat sat on the warm mat by the door.", "--format words", {"format": "words"}, "door warm"),
    ],
)
def test_an_ambiguous_shape_names_the_option_that_settles_it(text, option, settled, words):
    with pytest.raises(Ambiguous) as doubt:
        read(text)
    assert option in worded(doubt.value.note)
    assert read(text, **settled).words == words.split()


def test_a_question_shows_its_candidates_and_can_be_answered():
    asked = []

    def second(question):
        asked.append(question)
        return question.candidates[1]

    reading = read("English,French\nable,apte\nbake,cuit", ask=second)
    assert [(way.value, way.entries) for way in asked[0].candidates] == [
        ("1", ["able", "bake"]),
        ("2", ["apte", "cuit"]),
        ("1,2", ()),
    ]
    assert (reading.words, reading.options.given()) == (["apte", "cuit"], {"column": "2"})
    assert reading.definitions == {"apte": "able", "cuit": "bake"}


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.txt", "Year 2 spellings - Term 1\nable\nbake\ncalm\ndock\nWeek 2\nrain\n", FOUR + " rain"),
        ("a.txt", "Monday: able, bake\nTuesday: calm, dock\n", FOUR),
        ("a.txt", "1. able      3. calm\n2. bake      4. dock\n", FOUR),
        ("a.txt", "1. able\t3. calm\n2. bake\t4. dock\n", FOUR),
        ("a.txt", "able    calm    envy\nbake    dock    fizz\n", FOUR + " envy fizz"),
        ("a.txt", "able /ˈeɪbəl/ adj.\nbake /beɪk/ v.\ncalm /kɑːm/ adj.\ndock /dɒk/ n.\n", FOUR),
        ("a.txt", "able adj. A2\nbake v. B1\ncalm adj., v., n. B2\ndock n. C1\n", FOUR),
        (
            "a.txt",
            "ABLE  EY1 B AH0 L\nBAKE  B EY1 K\nCALM  K AA1 M\nCALM(1)  K AA1 L M\nDOCK  D AA1 K\n",
            FOUR,
        ),
        ("a.txt", "11111\table\n11112\tbake\n11113\tcalm\n11114\tdock\n", FOUR),
        ("a.txt", "ABLE#\nBAKE$\nCALM\nDOCK+\n", FOUR),
        ("a.txt", "to bake\nto calm\nto dock\na cake\nable\n", FOUR + " cake"),
        ("a.txt", "able = capable\nbake = cook\ncalm = cool\ndock = port\n", FOUR),
        ("a.txt", "able - good\nbake - cook\ncalm - cool\ndock - port\n", FOUR),
        ("a.txt", "able -> good\nbake -> cook\ncalm => cool\ndock => port\n", FOUR),
        ("a.txt", "able\tgood\nbake\ncalm\ndock\nlantern\n", FOUR),
        (
            "a.txt",
            "able\nbake\nU.S.A.\nMr. Dean\nst. paul\ncalm\ndock\nlamp-post\nmeal's\ncolo(u)r\nlantern\n",
            FOUR,
        ),
        ("a.csv", "Word,Word length,Word class\nable,4,adj\nbake,4,verb\ncalm,4,adj\ndock,4,noun\n", FOUR),
        ("a.csv", "Pupil,Spelling word,Mark\nAnna,able,1\nJack,bake,0\nLily,calm,1\nNoah,dock,1\n", FOUR),
        ("a.csv", ",0\n0,able\n1,bake\n2,calm\n3,dock\n", FOUR),
        ("a.csv", "Week 1,Week 2\nable,calm\nbake,dock\n", FOUR),
        ("a.csv", 'Category,Words\nEasy,"able, bake"\nHard,"calm, dock"\n', FOUR),
        ("a.csv", "able,bake,calm,dock\n", FOUR),
        ("a.csv", "able,bake\n", "able bake"),
        ("a.csv", "word\nable\nbake\ncalm\ndock\n", FOUR),
        ("a.csv", "word,\nable,\nbake,\ncalm,\ndock,\n", FOUR),
        ("a.csv", "Term\nAble\nBake\nCalm\nDock\n", FOUR),
        ("a.csv", "#,Word\n1,able\n2,bake\n3,calm\n4,dock\n", FOUR),
        (
            "a.csv",
            "Class 4B,Spring,\n,,\nword,meaning,week\nable,x,1\nbake,y,1\ncalm,z,2\ndock,a,2\nTotal,,4\n",
            FOUR,
        ),
        ("a.csv", "word,definition\nable,good\nbake,cook\ncalm,cool\ndock,port\n", FOUR),
        ("a.csv", 'word,freq\n"""",9\nable,5\nbake,4\ncalm,3\n",",3\ndock,2\n', FOUR),
        ("a.csv", "'word','n'\n'able',5\n'bake',4\n'calm',3\n'dock',2\n", FOUR),
        (
            "a.csv",
            "word,meaning\nable,good; fine\nbake,cook; roast\ncalm,cool; still\ndock,port; pier\n",
            FOUR,
        ),
        (
            "a.csv",
            "word;meaning\nable;good, fine\nbake;cook, roast\ncalm;cool, still\ndock;port, pier\n",
            FOUR,
        ),
        (
            "a.csv",
            "able,good; fine at it\nbake,to cook; roast\ncalm,at rest; cool\ndock,a port; pier\n",
            FOUR,
        ),
        (
            "a.csv",
            'word,example\nable,"I am able.\nSo, dear."\nbake,"We ""bake"" it"\ncalm,5" tall\ndock,x\n',
            FOUR,
        ),
        ("a.json", '{"4":["able","bake","calm","dock"],"5":["ember","apple"]}', FOUR),
        (
            "a.json",
            '{"a":{"able":"has skill"},"b":{"bake":"to cook"},"c":{"calm":"at rest"},"d":{"dock":"a pier"}}',
            FOUR,
        ),
        ("a.json", '{"description":"Some good ones","nouns":["able","bake","calm","dock"]}', FOUR),
        ("a.json", '{"able":3,"bake":4,"calm":1.5,"dock":2}', FOUR),
        ("a.json", '{"date":3,"name":4,"type":1,"dock":2}', "date dock name type"),
        ("a.json", '[["able","bake"],["calm","dock","ember"]]', FOUR),
        ("a.json", '["able",{"word":"bake"},"calm","dock"]', FOUR),
        ("a.yml", "- able\n- bake\n- calm\n- dock\n", FOUR),
        ("a.yml", "able: has skill\nbake: to cook\ncalm: at rest\ndock: a pier\n", FOUR),
        ("a.yml", "words: able bake calm dock\n", FOUR),
        ("a.yml", "words: |\n  able\n  bake\n  calm\n  dock\n", FOUR),
        ("a.cs", 'var list = new List<string> { "able", "bake", "calm", "dock" };', FOUR),
        ("a.js", 'module.exports = ["able","bake","calm","dock"];', FOUR),
        ("a.js", 'export default new Set(["able","bake","calm","dock"]);', FOUR),
        (
            "a.js",
            'const WORDS = Object.freeze([`able`,`bake`,`calm`,`dock`]);\nconst COLORS = ["blue","pink"];',
            FOUR,
        ),
        ("a.php", "<?php\n$list = array('able', 'bake', 'calm', 'dock');\necho 'done';", FOUR),
        ("a.rs", 'pub static LIST: &[&\'static str] = &["able", "bake", "calm", "dock"];', FOUR),
        ("a.py", 'PAIRS = [("able", "noun"), ("bake", "verb"), ("calm", "noun"), ("dock", "noun")]', FOUR),
        ("a.lua", 'return { "able", "bake", -- it\'s good\n "calm", "dock" }', FOUR),
        ("a.R", 'list <- c("able", "bake", "calm", "dock")', FOUR),
        ("a.sql", "INSERT INTO words (word) VALUES\n('able'),\n('bake'),\n('calm'),\n('dock');", FOUR),
        ("a.md", "---\ntitle: mine\n---\n# List\n\nable, bake, calm, dock\n", FOUR),
        (
            "a.md",
            "## able\n\nHaving skill.\n\n## bake\n\nTo cook\n\n## calm\n\nAt rest.\n\n## dock\n\nA pier.\n",
            FOUR,
        ),
        ("a.md", "Word | Meaning\n--- | ---\nable | good\nbake | cook\ncalm | cool\ndock | port\n", FOUR),
        ("a.dic", "able\r\nbake\r\ncalm\r\ndock\r\n", FOUR),
        ("a.txt", "able\nbake\ncalm\ndock\nchecksum_v1 = 12abef\n", FOUR),
        ("a.txt", "able. bake. calm. dock.", FOUR),
        ("a.txt", "able, bake, calm and dock.", FOUR),
        ("a.txt", "FOOD\nable\nbake\n\nHOME\ncalm\ndock\n", FOUR),
        ("a.txt", "word,meaning\n", ""),
        ("a.csv", "Score;Word\n0,5;able\n1,5;bake\n2,5;calm\n3,5;dock\n", FOUR),
        ("a.csv", "Details,,Values\nword,meaning,week\nable,good,1\nbake,cook,1\n", "able bake"),
        (
            "a.txt",
            "food: cake, rice, milk\nPets: mice, fish\nTime: hour, week\n",
            "cake rice milk mice fish hour week",
        ),
        ("a.md", "## able\n\nHaving skill.\n\n## bake\n\nTo cook\n", "able bake"),
    ],
)
def test_files_that_people_have(name, text, words):
    assert read(text, name).words == sorted(words.split())


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("top", ["", "\n\n", "Club list for spring\n", "Club list,,\n,,\n"])
@pytest.mark.parametrize("header", ["", "rank,word,part of speech\n"])
def test_a_table_reads_alike_however_it_is_saved(case, separator, top, header):
    rows = "".join(f"{n},{entry},noun\n" + ",,\n" * (n % 5 == 0) for n, entry in enumerate(ENTRIES, 1))
    text = case(top + header + rows).replace(",", separator)
    assert read(text, "list.csv").words == read(text, "list.txt").words == WORDS


def test_the_format_can_be_overruled():
    assert read("word\nable\nbake\n").words == ["able", "bake"]
    assert read("word\nable\nbake\n", format="lines").words == ["able", "bake", "word"]
    assert read("able,5\nOslo,4\nbake,3\n", format="crossword").words == ["able", "bake", "oslo"]


def test_a_change_of_shape_far_down_is_read_or_reported():
    lower_down = "bake\tcalm\tdock\nFood: rice, milk\n7.\tenvy\nglow\tto give light\nhint jolt quiz\n"
    reading = read("able\n" * 500 + lower_down)
    assert reading.words == ["able", "bake", "calm", "dock", "envy", "glow", "milk", "rice"]
    assert reading.set_aside["phrase"] == (1, [("", 505, "hint jolt quiz")])


def test_one_long_line_is_never_cut_inside_a_word():
    reading = read("lantern, ember, able, " * 20_000)
    assert (reading.words, reading.entries) == (["able"], 60_000)
