"""The help that players read, in the REPL and on the page."""

TOPICS = ("scores", "repeats", "opening", "out", "count", "free", "records", "daily", "ten", "four")

MESSAGES: dict[str, tuple[str, str]] = {
    "help.scores.title": ("Bulls, cows and out", "스트라이크, 볼, 아웃"),
    "help.scores": (
        "Find the hidden number. A bull is a digit in its right place, and a cow is a digit that "
        "the answer has somewhere else. Neither is an out. If the answer is 123, the guess 321 "
        "scores 1 bull and 2 cows. You are told how many, never which.",
        "숨은 수를 맞히세요. 숫자와 자리가 모두 맞으면 스트라이크, 숫자가 정답의 다른 자리에 있으면 "
        "볼, 둘 다 없으면 아웃입니다. 정답이 123일 때 321은 1스트라이크 2볼입니다. 개수만 알려 주고 "
        "어느 숫자인지는 알려 주지 않습니다.",
    ),
    "help.repeats.title": ("Why digits don't repeat", "숫자가 중복되지 않는 이유"),
    "help.repeats": (
        "When all digits differ, each one is plainly a bull, a cow or absent, so a score has one "
        "meaning. A number may start with zero: 012 is fine.",
        "숫자가 모두 다르면 각 숫자는 스트라이크, 볼, 없음 중 하나여서 점수의 뜻이 분명합니다. "
        "012처럼 0으로 시작해도 됩니다.",
    ),
    "help.opening.title": ("A way to begin", "시작하는 요령"),
    "help.opening": (
        "Try 123, 456 and 789, and add up all their bulls and cows. With three digits, a sum of 3 "
        "means that there is no 0, and a sum of 2 means that 0 is in.",
        "123, 456, 789를 넣고 스트라이크와 볼을 모두 더해 보세요. 세 자리라면 합이 3일 때 0이 없고, "
        "2일 때 0이 들어 있습니다.",
    ),
    "help.out.title": ("An out is good news", "아웃은 좋은 소식"),
    "help.out": (
        "It rules out every digit of the guess at once. A first out leaves 210 of 720 answers.",
        "추측한 숫자가 한꺼번에 모두 빠집니다. 첫 추측이 아웃이면 답 720개 중 210개만 남습니다.",
    ),
    "help.count.title": ("The count", "가능한 답의 수"),
    "help.count": (
        "It is how many answers fit all your scores so far. It comes from those alone, so it is "
        "no hint: even at 1, working out which is up to you.",
        "지금까지의 점수에 모두 맞는 답의 개수입니다. 점수만으로 계산하므로 힌트가 아닙니다. "
        "1개가 남아도 무엇인지는 직접 알아내야 합니다.",
    ),
    "help.free.title": ("Slips are free", "잘못 입력해도 괜찮습니다"),
    "help.free": (
        "An invalid guess is refused with its reason and uses no try. A valid guess that you "
        "make twice uses a try each time.",
        "규칙에 맞지 않는 추측은 이유와 함께 거절되고 기회도 줄지 않습니다. 올바른 추측을 두 번 "
        "넣으면 그때마다 기회를 씁니다.",
    ),
    "help.records.title": ("Records", "기록"),
    "help.records": (
        "Each rule set keeps your fewest guesses. A tie changes nothing, and a game that takes "
        "every try sets no best; nor does a challenge, a duel or a past board. Records stay on "
        "this device, and no game is stored.",
        "규칙마다 가장 적은 추측 횟수가 남습니다. 같은 횟수나 기회를 모두 쓴 게임, 도전 문제, 대결, "
        "지난 문제는 기록이 되지 않습니다. 기록은 이 기기에만 남고 게임 내용은 저장하지 않습니다.",
    ),
    "help.daily.title": ("Today's board", "오늘의 문제"),
    "help.daily": (
        "Everyone gets the same three digits, new at midnight in Korea. Your first solve of the "
        "day is written down, apart from your best. If you lose, you may try again.",
        "모두가 같은 세 자리 수를 풀며 한국 시간 자정에 바뀝니다. 그날 처음 맞힌 횟수가 최고 기록과 "
        "따로 남습니다. 못 맞혔다면 다시 도전할 수 있습니다.",
    ),
    "help.ten.title": ("Are ten guesses enough?", "열 번이면 충분할까요?"),
    "help.ten": (
        "Yes, with care. Always guessing the lowest answer that fits takes at most 9 guesses: on "
        "average 5.27 with three digits, and 5.56 with four. With three digits, any guesses that "
        "fit end within 9. With four, guessing just any that fits can take all ten.",
        "잘 고르면 충분합니다. 조건에 맞는 가장 작은 수를 계속 고르면 9번 안에 끝나고, 평균은 세 자리 "
        "5.27번, 네 자리 5.56번입니다. 세 자리에서는 조건에 맞는 수라면 무엇을 골라도 9번 안에 "
        "끝나지만, 네 자리에서는 열 번을 다 쓸 수도 있습니다.",
    ),
    "help.four.title": ("How much harder is four?", "네 자리는 얼마나 어려울까요?"),
    "help.four": (
        "There are seven times as many answers, 5,040. But each score tells more, so good play "
        "needs only about a third of a guess more. The hard part is keeping track.",
        "답이 일곱 배인 5,040개입니다. 하지만 점수가 알려 주는 것도 많아서 잘 두면 평균 0.3번쯤만 "
        "더 듭니다. 어려운 것은 단서를 머릿속에 정리하는 일입니다.",
    ),
}
