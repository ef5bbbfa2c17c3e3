from bullscows import Engine, Wording


def test_the_only_score_is_how_many_match():
    engine = Engine()
    rules = engine.rules("planes")
    game = engine.new_game(rules, "yellow us biplane").guess("Yellow, UK, biplane")
    assert Wording().score(game.turns[0].score, rules) == "2 matches"
    # Any one of the three words is wrong, in any of three ways.
    assert game.view.remaining == 9
