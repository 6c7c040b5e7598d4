import pytest

from engine.deck.play.cards import mistakes, scripts


def test_the_data_has_no_mistakes():
    assert list(mistakes.mistakes()) == []


@pytest.fixture
def mistakes_in(tmp_path, monkeypatch):
    """The mistakes in some files of our own, apart from the tables that they lack."""

    def forget():
        for cached in (scripts.tables, scripts.script_by_code, mistakes._known_values):
            cached.cache_clear()
        scripts._read.clear()

    def found(folder, *texts):
        (tmp_path / folder).mkdir()
        for number, text in enumerate(texts):
            (tmp_path / folder / f"{number}.toml").write_text(text, "utf-8")
        forget()
        return list(mistakes.mistakes())

    monkeypatch.setattr(scripts, "DATA", tmp_path)
    monkeypatch.setattr(scripts, "_read", {})  # Cached runners know the real scripts by identity.
    yield found
    forget()


def about(code, found):
    return [each for each in found if each.startswith(code)]


@pytest.mark.parametrize(
    ("line", "mistake"),
    [
        ("action: fihgt", "there is no verb 'fihgt', in 'action: fihgt'"),
        ("action: ready [trait:Wepon]", "no card has the trait 'Wepon'"),
        ("action: deal 1 [name:Goul_Priest]", "no card has the name 'Goul Priest'"),
        ("action, spend 1: fight", "it spends uses, and has none"),
        ("play: fight", "only an event has a play line"),
        ("free: gain 1", "an ability that can be repeated needs a cost or a limit"),
        ("on move: cancel", "cancel needs a pending trigger"),
        ("constant if lasting: boost 1", "it asks about `lasting`, and nothing makes it last"),
    ],
)
def test_a_bad_line_is_reported_with_its_cards_name(mistakes_in, line, mistake):
    found = mistakes_in("player", f'[01020]\nname = "Machete"\ndoes = ["{line}"]')
    assert about("01020", found) == [f"01020 Machete: {mistake}"]


def test_traits_and_names_of_encounter_cards_are_known(mistakes_in):
    line = "action: deal 1 [trait:Ghoul|Deep_One !name:Ghoul_Priest]"
    assert not about("01020", mistakes_in("player", f'[01020]\nname="Machete"\ndoes=["{line}"]'))


@pytest.mark.parametrize(
    ("keys", "mistake"),
    [
        ('does = ["revelation: test 3"]', "test needs its skills, in 'revelation: test 3'"),
        ('does = ["revelation: summon [trait:Goul]"]', "no card has the trait 'Goul'"),
        ('does = ["revelation: put_this to=play"]', "it lingers, and nothing ends it"),
        ('keywords = ["hunter"]', "a treachery has no keyword but surge"),
        ("", "a treachery does nothing"),
        (
            'does = ["revelation: lose 3 if resources>=3 | take_horror 1"]',
            "a side of a choice has a condition, and so can be chosen for nothing",
        ),
        (
            'does = ["revelation: put_this to=play", "constant: forbid only=move",'
            ' "action: test agility 4; then put_this if succeeded"]',
            "it bars an action, and a player who cannot pass its test is locked up for good",
        ),
    ],
)
def test_a_bad_treachery_is_reported_with_its_name(mistakes_in, keys, mistake):
    found = mistakes_in("encounter", f'[01163]\nname = "Rotting Remains"\n{keys}')
    assert about("01163", found) == [f"01163 Rotting Remains: {mistake}"]


def test_wrong_missing_and_repeated_encounter_cards(mistakes_in):
    minion = '[01160]\nname = "Ghoul Minion"\n'
    found = mistakes_in("encounter", f'{minion}[01116]\nname = "Priest"\n[99]\nname = "X"', minion)
    assert about("01160", found) == ["01160 Ghoul Minion: it is in 0.toml and 1.toml"]
    assert about("01116", found) == ["01116 Priest: its name is 'Ghoul Priest'"]
    assert about("99 ", found) == ["99 X: no scenario uses a card with this code"]
    assert about("01118", found) == ["01118 Flesh-Eater: a scenario uses it, and it has no table"]
