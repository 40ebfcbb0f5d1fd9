import json

from cli_support import run


def defined(*arguments, code=0):
    return run("define", *arguments, code=code).stdout


def test_define_prints_one_object_a_word():
    mice, unknown = map(json.loads, defined("MICE", "qzqz", "--json", code=1).splitlines())
    assert mice["word"] == "mice" and mice["meanings"][0]["part"] == "noun"
    assert mice["meanings"][0]["text"].startswith("plural of mouse: ")
    assert unknown == {"word": "qzqz", "meanings": []}


def test_define_marks_what_a_model_wrote():
    assert "[model-written]" in defined("they")
    assert "[model-written]" not in defined("zarf")


def test_define_says_why_it_has_no_meaning():
    said = defined("lantern", "qzqz", "\x1b[2J", code=1)
    assert "Only four-letter words" in said and "not in standard" in said and "\x1b" not in said


def test_an_added_lists_definition_comes_first(tmp_path):
    source = tmp_path / "club.txt"
    source.write_text("IBEX\tthe club mascot\nQUIZ\tour Tuesday night\nZARF\ta cup holder\n")
    run("words", "add", source)
    for words in ("club", str(source)):
        first = json.loads(defined("ibex", "--words", words, "--json"))["meanings"][0]
        assert (first["text"], first["source"]) == ("the club mascot", "list")
